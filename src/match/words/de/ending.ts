import { number, STORAGE, withShots } from "../../../platform/words/de/grammar";
import type * as en from "../en/ending";

const draws = (count: number): string => `${count} Remis`;

export const ending: typeof en.ending = {
  outcome: { victory: "Sieg", defeat: "Niederlage", draw: "Remis" },
  fewest: "So wenige hast du noch nie gebraucht.",
  seeBoards: "Bretter",
  seeResult: "Ergebnis",
  sameFleet: "Gleiche Flotte",
  score: {
    title: "Punkte",
    hits: "Treffer und Serien",
    speed: "Gesparte Schüsse",
    survivors: "Übrige Schiffe",
    rank: (rank, bot) => `× ${number(rank)} ${bot}`,
    initials: "Kürzel",
    highScore: (place) => `Highscore, Platz ${place}! Dein Kürzel:`,
    byPad: "Hoch und runter wählt, (A) geht weiter.",
    signed: (place, initials) => `Gespeichert: ${initials} auf Platz ${place}.`,
    placed: (place, initials) => `${initials} ist auf Platz ${place}.`,
    toBeat: (score) => `Ein Highscore braucht mehr als ${number(score)}.`,
    unranked: {
      practice: "Nur zur Übung: keine Punkte, Orden oder Serienwertung.",
      noBot: "Punkte gibt es nur gegen Bots.",
      rules: "Kein Highscore: eigenes Brett, eigene Flotte oder Regelmischung.",
      seeded: "Kein Highscore: Der Startwert war vorgegeben.",
      hinted: "Kein Highscore: Du hast einen Tipp genutzt.",
      defeat: "Eine Niederlage bringt keinen Highscore.",
    },
    unsaved: (cause) => `Nicht gespeichert: Der Speicher ist ${STORAGE[cause]}.`,
  },
  tally: { title: "Das Gefecht", shots: "Schüsse", hits: "Treffer", afloat: "Übrige Schiffe" },
  medals: {
    title: "Orden",
    count: (won, all) => `Orden: ${won} von ${all}`,
    isNew: "Neu",
    more: (count) => `${count} mehr unter Rekorde`,
    toTry: "Noch zu holen",
    notWon: "Noch nicht errungen",
    noneHere: "In so einem Spiel gibt es keine weiteren Orden.",
    allWon: "Du hast alle Orden errungen.",
  },
  series: {
    title: "Serie",
    draws,
    line: (names, { wins, draws: drawn }) =>
      `Serie: ${names[0]} ${wins[0]}, ${names[1]} ${wins[1]}${drawn > 0 ? `, ${draws(drawn)}` : ""}.`,
  },
  share: {
    heading: (game) => `Schiffe versenken · ${game}`,
    me: "Ich",
    victory: (enemy, count) => `Sieg mit ${withShots(count)} (Gegner: ${enemy})`,
    defeat: (enemy, count) => `Niederlage nach ${withShots(count)} (Gegner: ${enemy})`,
    draw: (enemy, count) => `Remis nach ${withShots(count)} (Gegner: ${enemy})`,
  },
};
