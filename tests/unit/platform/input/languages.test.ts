import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, describe, expect, test } from "vitest";
import { CLASSIC } from "../../../../src/engine";
import { t } from "../../../../src/match/words";
import { readAssistCommand, readStatedAnswer } from "../../../../src/modes/adviser/readLine";
import { readPuzzleLine } from "../../../../src/modes/puzzle/readLine";
import { fold, listOf, readShot } from "../../../../src/platform/input";
import { setCatalogue } from "../../../../src/platform/words/catalogue";
import { english } from "../../../../src/platform/words/en";
import { LANGUAGES, loadTranslation } from "../../../../src/platform/words/languages";
import { readAddress } from "../../../../src/shell/address";
import { parse } from "../../../support/reader";

const speak = async (language) => setCatalogue((await loadTranslation(language))?.catalogue);
afterEach(() => setCatalogue());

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
      ...english.commands.map(([line]) => line),
    ].filter((line) => !/\p{Script=Cyrillic}/u.test(line));
    const before = lines.map(meanings);
    await speak(language);
    const changed = lines.filter((line, at) => JSON.stringify(meanings(line)) !== JSON.stringify(before[at]));
    const isExcused = (line) =>
      language === "ru" && /латинская/.test(parse(line).refusal) && !/[a-z]{2}/i.test(line);
    expect(changed.filter((line) => !isExcused(line))).toEqual([]);
  });

  test("no phrase has two meanings, with English or without accents", async () => {
    await speak(language);
    for (const [name, table] of tablesOf(t.vocabulary)) {
      const seen = new Map();
      for (const [meaning, phrases] of [
        ...Object.entries(english.vocabulary[name]),
        ...Object.entries(table),
      ])
        for (const phrase of listOf(fold(phrases))) {
          expect.soft(seen.get(phrase) ?? meaning, `${name}: ${phrase}`).toBe(meaning);
          seen.set(phrase, meaning);
        }
    }
  });

  test("every verb is known, however its accents are typed", async () => {
    await speak(language);
    for (const phrase of Object.values(t.vocabulary.verbs).flatMap(listOf)) {
      const read = parse(phrase);
      expect
        .soft(read.refusal, phrase)
        .not.toBe(t.inputRefusal.unknownCommand({ word: phrase.split(" ")[0] }));
      for (const line of [fold(phrase), phrase.normalize("NFD"), phrase.toUpperCase()])
        expect.soft(parse(line), line).toEqual(read);
    }
  });

  test("every command in the help is read", async () => {
    await speak(language);
    const unread = (commands, isRead) =>
      commands
        .flatMap(([typed]) => (isRead(typed) ? [] : typed.split(/, | · | \/ /)))
        .filter((line) => !isRead(line));
    const isCommand = (line) => parse(line, WIDE).ok;
    expect.soft(unread(t.commands, isCommand)).toEqual([]);
    expect.soft(unread(t.adviser.commands, (line) => meanings(line).some(Boolean))).toEqual([]);
    expect
      .soft(unread(t.puzzle.commands, (line) => readPuzzleLine(line, PUZZLE)?.ok ?? isCommand(line)))
      .toEqual([]);
  });

  test("no filler or verb swallows a column, or the O typed for a zero", async () => {
    await speak(language);
    for (const [index, letter] of t.columns.entries()) {
      const squares = [`${english.columns[index]}3`];
      for (const verb of ["", ...listOf(t.vocabulary.verbs.fire)])
        for (const square of [`${letter} 3`, `3 ${letter}`])
          expect(parse(`${verb} ${square}`, WIDE).value?.squares, `${verb} ${square}`).toEqual(squares);
    }
    for (const line of ["a1o", "a1\u043e"]) expect(parse(line).ok).toBe(false);
  });

  test("addresses and arguments stay Latin", async () => {
    await speak(language);
    expect(readAddress("?land=B3,E5").settings.land).toEqual(["B3", "E5"]);
    expect(readShot("E5=miss", [], CLASSIC).value.square).toBe("E5");
    expect(readShot("Д5=miss", [], CLASSIC).ok).toBe(false);
  });

  test("any line gets a command or a reason", { timeout: 0 }, async () => {
    await speak(language);
    const word = fc.oneof(
      fc.constantFrom(...phrasesOf(t.vocabulary)),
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
    await speak("ru");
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
    await speak("ru");
    expect(parse(line, WIDE).refusal).toMatch(cause);
  });

  test("a torpedo's column may be a filler's letter", async () => {
    await speak("ru");
    for (const line of ["торпеда в столбец в сверху", "торпеда в сверху"])
      expect(parse(line).value.launch).toEqual({ weapon: "torpedo", edge: "top", line: 2 });
  });

  test("answers and marks take the same care", async () => {
    await speak("ru");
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
  await speak("es");
  expect(parse(line).value?.squares).toEqual(squares);
});
