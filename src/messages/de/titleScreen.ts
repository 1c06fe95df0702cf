import type * as en from "../en/titleScreen";
import { againstRank, counted, number } from "./grammar";

export const titleScreen: typeof en.titleScreen = {
  play: "Spielen",
  playClassic: "Klassisch spielen",
  chosen: (choices, bot) => `${choices}, ${againstRank(bot)}`,
  highScore: "Highscore",
  missionAndStars: (mission, missions, stars) =>
    `Mission ${mission} von ${missions} · ${counted(stars, "Stern", "Sterne")}`,
  best: (score) => `Rekord ${number(score)}`,
  versus: (first, second) => `${first} gegen ${second}`,
  friends: {
    title: "Freunde",
    blurb: "Nah oder fern",
    played: (games) => `Zuletzt ${counted(games, "Spiel", "Spiele")}`,
    twoPlayers: "Abwechselnd an diesem Bildschirm",
    live: "Einladen und live auf zwei Geräten spielen",
  },
};
