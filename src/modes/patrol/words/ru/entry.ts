import { number } from "../../../../platform/words/ru/grammar";

export const entry = {
  title: "Патруль",
  blurb: "Один корабль, девять морей",
  card: {
    underWay: (sea: number, score: number): string => `Море ${sea} · ${number(score)}`,
    dailyWaits: (best: number): string => `Рекорд ${number(best)} · новый патруль дня`,
    today: (best: number, score: number): string => `Рекорд ${number(best)} · сегодня ${number(score)}`,
  },
  stored: {
    save: "сохранённый патруль",
    records: "рекорды патруля",
    saves: "Начатые патрули",
    scores: "Рекорды патруля",
    medals: "Медали патруля",
    days: "Патрули дня",
    refits: "Найденные улучшения",
  },
  vocabulary: { verbs: { patrol: "патруль" }, objects: {} },
  command: ["патруль", "Выйти в патруль"] satisfies [string, string],
};
