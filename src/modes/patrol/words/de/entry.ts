import { number } from "../../../../platform/words/de/grammar";

export const entry = {
  title: "Patrouille",
  blurb: "Ein Schiff, neun Meere",
  card: {
    underWay: (sea: number, score: number): string => `Meer ${sea} · ${number(score)}`,
    dailyWaits: (best: number): string => `Rekord ${number(best)} · neue Tagesfahrt`,
    today: (best: number, score: number): string => `Rekord ${number(best)} · heute ${number(score)}`,
  },
  stored: {
    save: "Deine Patrouille",
    records: "Deine Patrouillenrekorde",
    saves: "Laufende Patrouillen",
    scores: "Patrouillen-Bestwerte",
    medals: "Patrouillenorden",
    days: "Tagespatrouillen",
    refits: "Gefundene Umbauten",
  },
  vocabulary: { verbs: { patrol: "patrouille" }, objects: {} },
  command: ["patrouille", "Auf Patrouille gehen"] satisfies [string, string],
};
