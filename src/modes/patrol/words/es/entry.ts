import { number } from "../../../../platform/words/es/grammar";

export const entry = {
  title: "Patrulla",
  blurb: "Un barco, nueve mares",
  card: {
    underWay: (sea: number, score: number): string => `Mar ${sea} · ${number(score)}`,
    dailyWaits: (best: number): string => `Récord ${number(best)} · nueva diaria`,
    today: (best: number, score: number): string => `Récord ${number(best)} · hoy ${number(score)}`,
  },
  stored: {
    save: "tu patrulla",
    records: "tus récords de patrulla",
    saves: "Patrullas en curso",
    scores: "Récords de patrulla",
    medals: "Medallas de patrulla",
    days: "Patrullas diarias",
    refits: "Mejoras encontradas",
  },
  vocabulary: { verbs: { patrol: "patrulla" }, objects: {} },
  command: ["patrulla", "Sal de patrulla"] satisfies [string, string],
};
