import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CLASSIC } from "../../../../src/engine";
import { readAssistCommand, readCheckedAnswer } from "../../../../src/modes/adviser/readLine";
import { readAnswer, readShotArgument } from "../../../../src/platform/input";
import { VOCABULARY } from "../../../../src/platform/words/en/vocabulary";

const rows = readFileSync("tests/data/answers.tsv", "utf8")
  .split("\n")
  .slice(1, -1)
  .map((row) => row.split("\t"));

/** The rows whose meaning depends on the game; the tests of charts below take those further. */
const GLOSSES = { "E6: hit": "hit", cruiser: "sunk cruiser", sunk: "sunk" };

function meaning(line) {
  const { ok, value } = readAnswer(line, "E6", { ...VOCABULARY, letters: [], variant: CLASSIC });
  if (!ok) return "refused";
  if (!value.ship) return value.kind;
  return value.kind === "hit" ? `hit, on the ${value.ship}` : `sunk ${value.ship}`;
}

const chartOf = (shots) =>
  (shots.match(/\S+/g) ?? []).reduce(
    (chart, text) => chart.concat(readShotArgument(text, chart, CLASSIC).value),
    [],
  );

describe("answers", () => {
  test.each([
    ...rows.map(([typed, means]) => [typed, GLOSSES[typed] ?? means]),
    ["s sub", "sunk submarine"],
    ["my destroyer’s been hit, but it's still afloat", "hit, on the destroyer"],
    ["sunk my Cruiser (3) at E6", "sunk cruiser"],
    ["not a hit", "miss"],
  ])("%s means %s", (typed, means) => expect(meaning(typed)).toBe(means));

  test.each([
    "no, hit",
    "hit?",
    "sunk cruiser, I think",
    "not sunk",
    "cruiser not sunk",
    "you didn't sink my cruiser",
    "you missed my cruiser",
    "that's my cruiser",
    "my destroyer s hit",
    "sunk cruiser and destroyer",
    "sunk cruiser, miss",
    "sunk destroyer (3)",
    "miss miss",
  ])("%s is refused", (typed) => expect(meaning(typed)).toBe("refused"));

  test("no run of answer words is a sinking unless it says so, or is a bare name", () => {
    const word = fc.constantFrom(
      "hit",
      "not sunk",
      "cruiser",
      "cruiser's",
      "my",
      "on",
      "is",
      "no",
      "miss",
      ",",
    );
    fc.assert(
      fc.property(fc.array(word, { maxLength: 5 }), (words) => {
        if (meaning(words.join(" ")).startsWith("sunk"))
          expect(words.join(" ")).toMatch(/^(cruiser|my|,| )+$/);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  test.each([
    ["E5=hit", "sunk", { kind: "sunk", ship: "destroyer" }],
    ["E5=hit", "my destroyer's hit", { kind: "hit" }],
    ["", "sunk", "no ship afloat would fit"],
    ["E4=hit E5=hit", "sunk", "Which ship was sunk: Cruiser, Submarine or Destroyer?"],
    ["", "A7: hit", "The shot was at E6, not A7."],
    ["A1=hit A2=destroyer", "hit destroyer", "The Destroyer has been sunk already."],
    ["E4=miss E8=miss C6=miss G6=miss", "hit carrier", "could not lie on E6"],
    ["", "sunk crusier", 'Did you mean "cruiser"?'],
  ])("after %j, %j at E6 gives %j", (shots, typed, expected) => {
    const { value, refusal } = readCheckedAnswer(typed, "E6", chartOf(shots), CLASSIC);
    expect(value ?? refusal).toEqual(expected.kind ? expected : expect.stringContaining(expected));
  });
});

test("a command to assist is the whole line, and not a question", () => {
  const lines = ["Undo!", "new game", "?", "undo twice", "new?", "don't quit"];
  expect(lines.map(readAssistCommand)).toEqual(["undo", "new", "help", undefined, undefined, undefined]);
});

describe("echoes", () => {
  const heard = (typed, miss = "echo") => {
    const { value, refusal } = readCheckedAnswer(typed, "C5", [], { ...CLASSIC, miss });
    return value ?? refusal;
  };

  test.each([
    "miss 3",
    "Miss: 3",
    "miss, echo 3",
    "miss echo three",
    "C5 miss 3",
    "C5: miss. Echo: 3.",
    "m 3",
    "miss with an echo of 3",
    "water, 3 away",
    "3",
    "echo 3",
  ])("%s is a miss with an echo of 3", (typed) => expect(heard(typed)).toEqual({ kind: "miss", echo: 3 }));

  test.each([
    ["miss", "echo", "What is the echo?"],
    ["miss 0", "echo", "can't be 0"],
    ["miss 40", "echo", "can't be 40"],
    ["miss 2 3", "echo", "more than one answer"],
    ["hit 3", "echo", "Only a miss has an echo"],
    ["echo 3 hit", "echo", "not E3"],
    ["miss 3", "plain", "no echoes"],
    ["miss, echo 3", "plain", "not E3"],
  ])("%s is refused under %s", (typed, miss, why) => expect(heard(typed, miss)).toContain(why));
});
