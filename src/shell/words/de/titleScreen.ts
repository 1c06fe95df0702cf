import { againstRank, counted } from "../../../platform/words/de/grammar";
import type * as en from "../en/titleScreen";

export const titleScreen: typeof en.titleScreen = {
  playClassic: "Klassisch spielen",
  chosen: (choices, bot) => `${choices}, ${againstRank(bot)}`,
  highScore: "Highscore",
  ways: "Spielart",
  about: {
    classic: "Ein Schuss pro Zug. Versenke fünf Schiffe.",
    echo: "Fehlschüsse verraten den Abstand zum Schiff.",
    arcade: "Fehlschüsse bringen Waffen.",
  },
  more: "Mehr…",
  rareRules: "Seltenere Regeln",
  friends: {
    title: "Freunde",
    blurb: "Nah oder fern",
    played: (games) => `Zuletzt ${counted(games, "Spiel", "Spiele")}`,
    twoPlayers: "Abwechselnd an diesem Bildschirm",
    waiting: "Offene Duelle",
    waitingCount: (count) => counted(count, "offenes Duell", "offene Duelle"),
    remove: "Entfernen",
    removeEntry: (entry) => `Entfernen: ${entry}`,
  },
  arcade: {
    weapons: "Zum Arsenal",
    rules: "Schieß, solange du triffst. Fehlschüsse und verlorene Schiffe bringen Ladungen für Waffen.",
    against: "Dein Gegner",
  },
};
