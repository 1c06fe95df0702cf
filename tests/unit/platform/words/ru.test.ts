import { afterAll, beforeAll, expect, test } from "vitest";
import { terminal } from "../../../../src/cli/words/ru";
import { CLASSIC, HOUSE_RULES, RULE_NAMES } from "../../../../src/engine";
import { rulesText } from "../../../../src/match/text";
import { t as matchText } from "../../../../src/match/words";
import { MODES } from "../../../../src/modes";
import { readStatedAnswer } from "../../../../src/modes/adviser/readLine";
import { t as puzzleText } from "../../../../src/modes/puzzle/words";
import { readShotArgument } from "../../../../src/platform/input";
import { ENGLISH, setLanguage } from "../../../../src/platform/words/catalogue";
import { t as ru } from "../../../../src/shell/words";
import { parse } from "../../../support/reader";
import { allCommands } from "../../../support/words";

beforeAll(() => setLanguage("ru"));
afterAll(() => setLanguage("en"));

const you = { name: "Вы", isYou: true };

test.each([
  ["огонь В5", "fire C5"],
  ["стреляю по к10", "fire J10"],
  ["и3", "fire I3"],
  ["поставить подлодку А1 вправо", "place submarine A1 across"],
  ["торпеда столбец В сверху", "torpedo column C from top"],
  ["играть с капитаном", "play captain"],
  ["играть вдвоем", "play two"],
  ["в бой", "ready"],
  ["ещё раз", "rematch"],
  ["начать заново", "rematch"],
  ["расставить случайно", "random"],
  ["поле 12х10", "board 12x10"],
  ["правила до промаха", "rules again"],
  ["правила один", "rules one"],
  ["переиграть 14", "try shot 14"],
])("«%s» means %s", (typed, meaning) => {
  expect(parse(typed)).toMatchObject({ ok: true });
  expect(parse(typed)).toEqual(parse(meaning));
});

test("every command in the help can be typed", () => {
  const lines = allCommands().flatMap(([typed]) => typed.split(", "));
  expect(lines.filter((line) => !parse(line).ok)).toEqual([]);
  expect(allCommands()).toHaveLength(matchText[ENGLISH].commands.length + MODES.length);
});

test.each([
  ["мимо", { kind: "miss" }],
  ["ты промахнулся", { kind: "miss" }],
  ["есть попадание", { kind: "hit" }],
  ["В5 ранил", { kind: "hit", square: "C5" }],
  ["убил подлодку", { kind: "sunk", ship: "submarine" }],
])("«%s» is an answer", (typed, value) => {
  expect(readStatedAnswer(typed, CLASSIC)).toMatchObject({ ok: true, value });
});

test.each([
  ["B3", "столбец В или Б"],
  ["fire C", "например, В5"],
  ["огонь в", "например, В5"],
  ["fire K5", "Столбца Л нет: столбцы идут от А до К"],
  ["огонь в1о", "введите В10"],
])("«%s» is refused in the board's letters", (typed, cause) => {
  expect(parse(typed)).toEqual({ ok: false, refusal: expect.stringContaining(cause) });
});

test("the list of rules names each by the Russian words that choose it", () => {
  const words = rulesText(CLASSIC, undefined).match(/(?<=^\(.\) )[а-яё ]+/gm) ?? [];
  const values = RULE_NAMES.flatMap((rule) => HOUSE_RULES[rule]);
  expect(words.map((word) => parse(`правила ${word}`))).toEqual(
    values.map((value) => parse(`rules ${value}`)),
  );
});

test("the arguments that the terminal suggests can be given", () => {
  const shots = terminal.help.shots.match(/\S+=\S+/g)?.slice(0, 2) ?? [];
  expect(shots.map((shot) => readShotArgument(shot, [], CLASSIC).ok)).toEqual([true, true]);
  expect(readShotArgument("Д5=мимо", [], CLASSIC)).toMatchObject({
    refusal: expect.stringContaining("латиницей"),
  });
});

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
  expect(ru.goalEnd.lost("submarine")).toBe("Ваша подлодка потоплена.");
});

test("squares and columns are written in the board's letters", () => {
  expect(ru.shot(you, { square: "J10", answer: { kind: "miss" } })).toBe("Вы стреляете по К10: мимо.");
  expect(ru.launch.torpedo(you, "top", 2)).toBe("Вы пускаете торпеду по столбцу В сверху.");
  expect(ru.button.fireAt(ru.square("L12"))).toBe("Огонь М12");
  expect(puzzleText.puzzleHints.corners("B2", ["A1", "C3"])).toContain("от Б2 пусто: А1 и В3 — вода");
});
