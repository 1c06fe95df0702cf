import { counted } from "../../../../platform/words/ru/grammar";
import type * as english from "../en/entry";

export const streak = counted("день подряд", "дня подряд", "дней подряд");

export const entry: typeof english.entry = {
  title: "Задача дня",
  card: {
    fresh: "Каждый день новая",
    begun: "Уже начата",
    keepUp: (days) => `${streak(days)}: так держать`,
    solved: (days) => `Решена · ${streak(days)}`,
  },
  puzzles: "головоломки",
  vocabulary: {
    verbs: { puzzle: "задача, задача дня, головоломка" },
    objects: { puzzle: "сегодня, за" },
    puzzle: { ship: "корабль, палуба", water: "вода, море", unknown: "стереть, очистить", redo: "вернуть" },
  },
  stored: "головоломки",
  command: ["задача, задача 2026-12-01", "Головоломка за сегодня или за прошлый день"],
};
