import { number } from "../../../../platform/words/en/grammar";

export const entry = {
  title: "Patrol",
  blurb: "One ship, nine seas",
  card: {
    underWay: (sea: number, score: number): string => `Sea ${sea} · ${number(score)}`,
    dailyWaits: (best: number): string => `Best ${number(best)} · new daily`,
    today: (best: number, score: number): string => `Best ${number(best)} · today ${number(score)}`,
  },
  stored: {
    save: "Your patrol",
    records: "Your patrol records",
    saves: "Patrols under way",
    scores: "Patrol high scores",
    medals: "Patrol medals",
    days: "Daily patrols",
    refits: "Refits found",
  },
  vocabulary: { verbs: { patrol: "patrol" }, objects: {} },
  command: ["patrol", "Sail a patrol"] satisfies [string, string],
};
