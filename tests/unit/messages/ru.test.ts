import { expect, test } from "vitest";
import { catalogue as ru } from "../../../src/messages/ru";

const you = { name: "Вы", isYou: true };

test("nouns agree with numbers, and take their cases", () => {
  expect([1, 2, 5, 11, 21].map(ru.charges)).toEqual([
    "1 заряд",
    "2 заряда",
    "5 зарядов",
    "11 зарядов",
    "21 заряд",
  ]);
  expect(ru.refusal.unplaced(["submarine", "destroyer", "destroyer"])).toBe(
    "Сначала поставьте подлодку и 2 эсминца.",
  );
  expect(ru.missionEnd.lost("submarine")).toBe("Ваша подлодка потоплена.");
});

test("squares and columns are written in the board's letters", () => {
  expect(ru.shot(you, { square: "J10", answer: { kind: "miss" } })).toBe("Вы стреляете по К10: мимо.");
  expect(ru.launch.torpedo(you, "top", 2)).toBe("Вы пускаете торпеду по столбцу В сверху.");
  expect(ru.button.fireAt("L12")).toBe("Огонь М12");
  expect(ru.puzzleHints.corners("B2", ["A1", "C3"])).toContain("от Б2 пусто: А1 и В3 — вода");
});
