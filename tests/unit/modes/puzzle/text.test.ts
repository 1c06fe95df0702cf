import fc from "fast-check";
import { expect, test } from "vitest";
import { puzzleRefusalText } from "../../../../src/modes/puzzle/refusalText";
import { readPuzzle, solve, writePuzzle } from "../../../../src/modes/puzzle/rules";
import "../../../support/properties";
import { puzzleOf } from "../../../support/puzzles";

const LINES = ["fleet 3,1", "<... 3", "..~. 0", "...o 1", "1 1 1 1"];
const TEXT = LINES.join("\n");
const SHEET = "fleet,3,1\n<,,,,3\n,,~,,0\n,,,o,1\n1,1,1,1,";

test("a puzzle is written as it was read", () => {
  expect(puzzleOf(TEXT)).toMatchObject({ columns: 4, rows: 3, fleet: [3, 1], rowCounts: [3, 0, 1] });
  expect(writePuzzle(puzzleOf(TEXT))).toBe(TEXT);
});

test("without a fleet line, the fleet is Sea Battle's", () => {
  expect(puzzleOf(...LINES.slice(1)).fleet).toEqual([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);
});

test.each([
  ["CRLF and a byte order mark", `\uFEFF${LINES.join("\r\n")}\r\n`],
  ["bare carriage returns", LINES.join("\r")],
  ["blank and indented lines", `\n\n  ${LINES.join(" \n\t\n  ")}\n\n`],
  ["tabs", TEXT.replaceAll(" ", "\t")],
  ["non-breaking spaces", TEXT.replaceAll(" ", "\u00A0")],
  ["capitals", TEXT.toUpperCase()],
  ["dots joined by a word processor", TEXT.replaceAll("...", "…")],
  ["a cell for each square", "Fleet: 1, 3\n<\t.\t.\t.\t3\n. . ~ . 0\n.,.,.,o,1\n1,1,1,1,"],
  ["counts above and to the left", "fleet 3,1\n  1 1 1 1\n3 < . . .\n0 ..~.\n1...o"],
  ["counts above and to the right", "fleet 3,1\n1 1 1 1\n<... 3\n..~. 0\n...o 1"],
  ["empty cells", SHEET],
  ["numbers with a point", SHEET.replace(/\d/g, "$&.0")],
  ["a code fence", ["```csv", SHEET, "```"].join("\n")],
  ["semicolons", SHEET.replaceAll(",", ";")],
  ["cells copied from a spreadsheet", SHEET.replaceAll(",", "\t")],
  ["quoted cells", SHEET.replace(/[^,\n]+/g, '"$&"').replaceAll(",,", ',"",')],
  ["empty cells and counts to the left", "fleet,3,1\n,1,1,1,1\n3,<,,,\n0,,,~\n1,,,,o"],
  ["no corner cell", "fleet,3,1\n1,1,1,1\n3,<,,,\n0,,,~,\n1,,,,o"],
  ["a title, and empty rows around the grid", `Sunday's puzzle,,\n,,,,\n${SHEET}\n,,,,`],
  ["the fleet named in German", TEXT.replace("fleet", "Flotte:")],
])("it reads the same with %s", (_, text) => {
  expect(puzzleOf(text)).toEqual(puzzleOf(TEXT));
});

test("? is a count that isn't given, and # a ship square of unknown shape", () => {
  const text = "fleet 2\n#. ?\n.. 0\n? 1";
  expect(puzzleOf(text)).toMatchObject({ rowCounts: [undefined, 0], columnCounts: [undefined, 1] });
  expect([puzzleOf(text).givens[0], writePuzzle(puzzleOf(text))]).toEqual(["ship", text]);
});

test("a margin and a gap are ignored where the grid is square without them", () => {
  expect(writePuzzle(puzzleOf(",fleet,1", ",,o,1", ",,,", ",,,0", ",0,1,"))).toBe("fleet 1\n.o 1\n.. 0\n0 1");
});

const withLine = (line, text) => LINES.with(line - 1, text).join("\n");

test.each([
  [" \n", "There is no grid"],
  ["fleet 3", "There is no grid"],
  [withLine(1, "ships 3,1"), 'Line 1: a fleet has 1 to 40 ships, as in "fleet'],
  [withLine(1, "fleet"), "Line 1: a fleet has 1 to 40 ships"],
  [withLine(1, "fleet 3,0"), `Line 1: "0" is not a ship's length`],
  [`${TEXT}\nfleet 2`, "Line 6: the fleet line must come first"],
  [withLine(2, "<.. 3"), "Line 2: the row has 3 squares, but the grid is 4 wide"],
  [`\r\n\r\n${withLine(3, ".x.. 0")}`, 'Line 5: square 2 is "x"'],
  [withLine(3, "...."), "Line 3: the row has no count"],
  [withLine(3, ".... -1"), 'Line 3: "-1" is not a count'],
  [withLine(3, ".... 5"), "Line 3: a count of 5 can't fit in 4 squares"],
  [withLine(3, "1 1 1 1"), "Line 3: a row needs its squares"],
  [withLine(2, "1 2 3 4"), "Line 5: there are numbers both above and below"],
  [withLine(3, "2 ..~. 0"), "Line 3: the row has a count at both ends"],
  [SHEET.replace("1,1,1,1", "1,,1,1"), "Line 5: an empty cell could be a margin, or a column"],
  ["fleet 1\n,,,0\n,,o,1\n,,,0\n,0,1,", "Line 5: an empty cell could be a margin"],
  ["fleet 1\n,0,1,\n0,,,\n1,,o,\n0,,,", "Line 2: an empty cell could be a margin"],
  [SHEET.replace(",,~,,0", ",,,,"), "Line 3: an empty row could be a gap"],
  [SHEET.replace(",,~,,0", ",,~,,"), "Line 3: the row has no count"],
  [SHEET.replace(",,~,,0", ",,~,0"), "Line 3: the row has 3 squares"],
  [withLine(5, ""), "Line 4: the puzzle ends without the columns' counts"],
  [withLine(5, "1 1 1"), "Line 5: there are 3 counts, but the grid is 4 wide"],
  [withLine(5, "1 1 one 1"), 'Line 5: "one" is not a count'],
  [withLine(5, "0 0 0 4"), "Line 5: a count of 4 can't fit in 3 squares"],
  [withLine(2, `${".".repeat(21)} 3`), "Line 2: a puzzle may have at most 20 rows and 20 columns"],
  [`${". 0\n".repeat(21)}0`, "Line 21: a puzzle may have at most 20"],
  [" ".repeat(10_001), "at most 10,000 characters"],
  [[...TEXT].join("\0"), "UTF-8"],
  [TEXT.replace("fleet", "\uFFFD".repeat(4)), "UTF-8"],
])("wrong text %# is refused with its line and cause", (text, message) => {
  expect(puzzleRefusalText(readPuzzle(text).refusal)).toContain(message);
});

test("fuzz: damaged text is refused in words, or is a puzzle that can be written back and solved", () => {
  const scrap = fc.oneof(
    fc.constantFrom(..."..~o<>^v+#?0123 \n,;", "", "fleet", "20"),
    fc.string({ unit: "binary" }),
  );
  const edits = fc.array(fc.tuple(fc.nat(TEXT.length), fc.nat(2), scrap), { maxLength: 3 });
  const holds = (changes) => {
    const read = readPuzzle(
      changes.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), TEXT),
    );
    if (!read.ok) return expect(puzzleRefusalText(read.refusal)).not.toMatch(/^$|NaN/);
    expect(puzzleOf(writePuzzle(read.value))).toEqual(read.value);
    expect(solve(read.value).isComplete).toBe(true);
  };
  fc.assert(
    fc.property(edits, (changes) => void holds(changes)),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 400) },
  );
}, 0);
