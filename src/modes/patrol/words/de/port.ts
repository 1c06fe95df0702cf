import { date, number } from "../../../../platform/words/de/grammar";

export const patrolEnding = {
  title: "Ergebnis der Patrouille",
  won: "Patrouille vollendet",
  lost: (sea: number): string => `Verloren in Meer ${sea}`,
  bestYet: "Dein bisher bestes Ergebnis!",
  best: (score: number): string => `Dein Rekord auf dieser Stufe: ${number(score)}.`,
  uncounted: {
    daily: "Nur der erste Versuch der heutigen Patrouille zählt für die Bestenliste und schaltet etwas frei.",
    seeded:
      "Eine Patrouille mit gewähltem Startwert zählt nicht für die Bestenliste und schaltet nichts frei.",
    race: "Eine Patrouille aus einem Link zählt nicht für die Bestenliste und schaltet nichts frei.",
    free: "Diese Patrouille zählt nicht für die Bestenliste und schaltet nichts frei.",
  },
  friend: "Dein Freund",
  ahead: (points: number, name: string): string => `${name} liegt ${number(points)} hinter dir.`,
  behind: (points: number, name: string): string => `${name} liegt ${number(points)} vor dir.`,
  level: (name: string): string => `${name} liegt mit dir gleichauf.`,
  rivalAfter: (name: string, sea: number, score: number): string =>
    `${name} nach Meer ${sea}: ${number(score)}`,
  rivalLost: (name: string, sea: number, score: number): string =>
    `${name}, verloren in Meer ${sea}: ${number(score)}`,
  seas: "Meer für Meer",
  heads: { sea: "Meer", misses: "Fehlschüsse | Par", plots: "Ortungen", score: "Punkte" },
  misses: (misses: number, par: number): string => `Fehlschüsse: ${misses}, Par ${par}`,
  plots: (right: number, wrong: number): string => `${right} richtig, ${wrong} falsch`,
  build: "Deine Umbauten",
  lesson: "Aus dem Logbuch",
  earned: "Neu errungen",
  gradeOpened: (grade: number): string => `Stufe ${grade} ist frei.`,
  vesselOpened: (name: string): string => `Neues Schiff: ${name}.`,
  again: "Neu auslaufen",
};

export const patrolPort = {
  title: "Hafen",
  sail: "Auslaufen",
  ship: "Schiff",
  grade: "Stufe",
  difficulty: (grade: number): string => `Schwierigkeit ${grade}`,
  gradeNumber: (grade: number): string => `Stufe ${grade}`,
  hull: (hull: number): string => `Rumpf ${hull}.`,
  noRefit: "Beginnt ohne Umbau.",
  noHardship: "Keine Erschwernis. Ein Sieg schaltet die nächste Stufe frei.",
  locked: "gesperrt",
  toOpen: (feat: string): string => `Gesperrt. Zum Freischalten: ${feat}`,
  winGrade: (grade: number): string => `Vollende eine Patrouille auf Stufe ${grade}.`,
  daily: "Tagespatrouille",
  day: (day: string): string => date(day, { day: "numeric", month: "long" }),
  fresh: "Dieselben Meere für alle. Dein erster Versuch zählt.",
  outcome: (how: string, score: number): string => `${how}. Punkte: ${number(score)}.`,
  dailyButton: { fresh: "Spielen", underWay: "Weiter", done: "Noch mal" },
  unfinished: "Offene Patrouille",
  reached: (sea: number, score: number): string => `Meer ${sea}. Punkte: ${number(score)}.`,
  scores: "Bestenliste",
  heads: ["Nr.", "Kürzel", "Schiff", "Meer", "Punkte"],
  noScores: "Auf dieser Stufe gibt es noch keine Ergebnisse.",
  refits: "Umbauten",
  medals: "Orden",
  unfound: (count: number): string =>
    `Noch zu finden: ${count}. Ein Stern zeigt, womit du schon gewonnen hast.`,
  wonWith: "Damit gewonnen",
};
