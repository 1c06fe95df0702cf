import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, describe, expect, test } from "vitest";
import { CLASSIC, COLUMNS } from "../../../../src/engine";
import { t } from "../../../../src/match/words";
import { readAssistCommand, readStatedAnswer } from "../../../../src/modes/adviser/readLine";
import { t as adviserText } from "../../../../src/modes/adviser/words";
import { readPuzzleLine } from "../../../../src/modes/puzzle/readLine";
import { t as puzzleText } from "../../../../src/modes/puzzle/words";
import { fold, listOf, readShotArgument } from "../../../../src/platform/input";
import { setLanguage } from "../../../../src/platform/words/catalogue";
import { LANGUAGES } from "../../../../src/platform/words/languages";
import { parse, readAddress } from "../../../support/reader";
import { allCommands, wholeVocabulary } from "../../../support/words";

afterEach(() => setLanguage("en"));

const WIDE = { ...CLASSIC, columns: 12, rows: 12 };
const PUZZLE = { puzzle: { columns: 10, rows: 10, givens: [] }, marks: {} };
const linesOf = (name) =>
  readFileSync(`tests/data/${name}.tsv`, "utf8")
    .split("\n")
    .slice(1, -1)
    .map((row) => row.split("\t")[0]);
const tablesOf = (vocabulary) =>
  Object.entries(vocabulary).filter(([name, table]) => typeof table !== "string" && name !== "objects");
const phrasesOf = (vocabulary) =>
  Object.values(vocabulary)
    .flatMap((entry) => (typeof entry === "string" ? entry : Object.values(entry)))
    .flatMap(listOf);
const meanings = (line) => [
  parse(line).value,
  readStatedAnswer(line, CLASSIC).value,
  readAssistCommand(line),
];

describe.each(LANGUAGES)("in %s", (language) => {
  test("English lines keep their meaning", async () => {
    const lines = [
      ...linesOf("commands"),
      ...linesOf("answers"),
      ...allCommands().map(([line]) => line),
    ].filter((line) => !/\p{Script=Cyrillic}/u.test(line));
    const before = lines.map(meanings);
    await setLanguage(language);
    const changed = lines.filter((line, at) => JSON.stringify(meanings(line)) !== JSON.stringify(before[at]));
    const isExcused = (line) =>
      language === "ru" && /латинская/.test(parse(line).refusal) && !/[a-z]{2}/i.test(line);
    expect(changed.filter((line) => !isExcused(line))).toEqual([]);
  });

  test("no phrase has two meanings, with English or without accents", async () => {
    const english = wholeVocabulary();
    await setLanguage(language);
    for (const [name, table] of tablesOf(wholeVocabulary())) {
      const seen = new Map();
      for (const [meaning, phrases] of [...Object.entries(english[name]), ...Object.entries(table)])
        for (const phrase of listOf(fold(phrases))) {
          // Without its dots „nö“ is "no". It keeps its own meaning, so that „nö Treffer“ is never a miss.
          if (language === "de" && name === "answers" && phrase === "no") continue;
          expect.soft(seen.get(phrase) ?? meaning, `${name}: ${phrase}`).toBe(meaning);
          seen.set(phrase, meaning);
        }
    }
  });

  test("every verb is known, however its accents are typed", async () => {
    await setLanguage(language);
    for (const phrase of Object.values(wholeVocabulary().verbs).flatMap(listOf)) {
      const read = parse(phrase);
      expect
        .soft(read.refusal, phrase)
        .not.toBe(t.inputRefusal.unknownCommand({ word: phrase.split(" ")[0] }));
      for (const line of [fold(phrase), phrase.normalize("NFD"), phrase.toUpperCase()])
        expect.soft(parse(line), line).toEqual(read);
    }
  });

  test("every command in the help is read", async () => {
    await setLanguage(language);
    const unread = (commands, isRead) =>
      commands
        .flatMap(([typed]) => (isRead(typed) ? [] : typed.split(/, | · | \/ /)))
        .filter((line) => !isRead(line));
    const isCommand = (line) => parse(line, WIDE).ok;
    expect.soft(unread(allCommands(), isCommand)).toEqual([]);
    expect.soft(unread(adviserText.adviser.commands, (line) => meanings(line).some(Boolean))).toEqual([]);
    expect
      .soft(unread(puzzleText.puzzle.commands, (line) => readPuzzleLine(line, PUZZLE)?.ok ?? isCommand(line)))
      .toEqual([]);
  });

  test("no filler or verb swallows a column, or the O typed for a zero", async () => {
    await setLanguage(language);
    for (const [index, letter] of t.columns.entries()) {
      const squares = [`${COLUMNS[index]}3`];
      for (const verb of ["", ...listOf(wholeVocabulary().verbs.fire)])
        for (const square of [`${letter} 3`, `3 ${letter}`])
          expect(parse(`${verb} ${square}`, WIDE).value?.squares, `${verb} ${square}`).toEqual(squares);
    }
    for (const line of ["a1o", "a1\u043e"]) expect(parse(line).ok).toBe(false);
  });

  test("addresses and arguments stay Latin", async () => {
    await setLanguage(language);
    expect(readAddress("?land=B3,E5").settings.land).toEqual(["B3", "E5"]);
    expect(readShotArgument("E5=miss", [], CLASSIC).value.square).toBe("E5");
    expect(readShotArgument("Д5=miss", [], CLASSIC).ok).toBe(false);
  });

  test("any line gets a command or a reason", { timeout: 0 }, async () => {
    await setLanguage(language);
    const word = fc.oneof(
      fc.constantFrom(...phrasesOf(wholeVocabulary())),
      fc.constantFrom(...t.columns, "B", "m", "3", "10", "35", "fire", "constructor"),
      fc.string({ unit: "binary", maxLength: 4 }),
    );
    const parts = fc.array(fc.tuple(word, fc.constantFrom(" ", " ", "", "-", ",")), { maxLength: 5 });
    const holds = (pairs) => {
      const line = pairs.flat().join("");
      for (const read of [
        parse(line),
        readStatedAnswer(line, CLASSIC),
        readPuzzleLine(line, PUZZLE) ?? parse(line),
      ]) {
        expect(read.ok ? (read.value.type ?? read.value.kind) : read.refusal).toMatch(/^(?!.*undefined)./s);
        for (const square of read.value?.squares ?? []) expect(square).toMatch(/^[A-J](10|[1-9])$/);
      }
    };
    fc.assert(fc.property(parts, holds), { numRuns: Number(process.env.FUZZ_RUNS ?? 100) });
  });
});

test.each([
  ["en", "play a friend online", "play=friend"],
  ["en", "play against challenge", "play=challenge"],
  ["ru", "играть с другом", "play=friend"],
  ["de", "spiele Duell", "play=challenge"],
  ["es", "jugar con un amigo", "play=friend"],
  ["en", "friend", undefined],
  ["en", "play next", undefined],
  ["en", "arcade challenge", undefined],
])("in %s, %s opens %s", async (language, line, route) => {
  await setLanguage(language);
  expect(parse(line).value).toEqual(route && { type: "open", route });
});

describe("on a board with Cyrillic columns", () => {
  test.each([
    ["В3", "C3"],
    ["огонь в В3", "C3"],
    ["огонь в в 3", "C3"],
    ["а1 и и 2", "A1 I2"],
    ["fire В3", "C3"],
    ["Fire E5", "E5"],
    ["fire b3 и k4", "B3 K4"],
    ["firee5", "E5"],
    ["A1 C5 H2", "A1 C5 H2"],
    ["З3", "H3"],
  ])("%s fires at %s", async (line, squares) => {
    await setLanguage("ru");
    expect(parse(line, WIDE).value.squares.join(" ")).toBe(squares);
  });

  test.each([
    ["B3", /B — латинская.*В или Б/],
    ["5 e", /E — латинская.*Е или Д/],
    ["А1 k2", /K — латинская.*К или Л/],
    ["m2", /M — латинская/],
    ["огонь B3", /латинская/],
    ["крейсер E2 вниз", /латинская/],
    ["торпеда столбец B сверху", /латинская/],
    ["й5", /Столбца Й нет/],
    ["и\u03065", /Столбца Й нет/],
    ["ё5", /Столбца Ё нет/],
    ["35", /З.*3/],
    ["огонь АЗ", /З.*3/],
  ])("%s is refused with the cause", async (line, cause) => {
    await setLanguage("ru");
    expect(parse(line, WIDE).refusal).toMatch(cause);
  });

  test("a torpedo's column may be a filler's letter", async () => {
    await setLanguage("ru");
    for (const line of ["торпеда в столбец в сверху", "торпеда в сверху"])
      expect(parse(line).value.launch).toEqual({ weapon: "torpedo", edge: "top", line: 2 });
  });

  test("answers and marks take the same care", async () => {
    await setLanguage("ru");
    expect(readStatedAnswer("B3 мимо", CLASSIC).refusal).toMatch(/латинская/);
    expect(readStatedAnswer("B3 miss", CLASSIC).value.square).toBe("B3");
    expect(readPuzzleLine("B3", PUZZLE).refusal).toMatch(/латинская/);
    expect(readPuzzleLine("вода B3", PUZZLE).refusal).toMatch(/латинская/);
    expect(readPuzzleLine("water B3", PUZZLE).value.squares).toEqual(["B3"]);
  });
});

test.each([
  ["dispara a A5", ["A5"]],
  ["dispara a a 5", ["A5"]],
  ["dispara a A1 y a A5", ["A1", "A5"]],
  ["dispara de A1 a A5", undefined],
])("in Spanish, %s fires at %s", async (line, squares) => {
  await setLanguage("es");
  expect(parse(line).value?.squares).toEqual(squares);
});
