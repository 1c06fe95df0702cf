import { readFileSync } from "node:fs";
import { afterEach, expect, test } from "vitest";
import { CLASSIC, checkAnswer, VARIANTS } from "../../../../src/engine";
import { readCheckedAnswer, readStatedAnswer } from "../../../../src/modes/adviser/readLine";
import { setLanguage } from "../../../../src/platform/words/catalogue";
import { parse } from "../../../support/reader";

afterEach(() => setLanguage("en"));

const rowsOf = (name) =>
  readFileSync(`tests/data/${name}.tsv`, "utf8")
    .trimEnd()
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t"));
const rulesOf = (variant = "classic") => ({
  ...CLASSIC,
  ...VARIANTS[variant],
  spacing: variant === "classic" ? "touch" : "apart",
});
const hitsOn = (squares) => squares.map((square) => ({ square, answer: { kind: "hit" } }));

function meaning({ ok, value }) {
  if (!ok) return "refused";
  if (value.type === "fire") return `fire ${value.squares.join(" ")}`;
  if (value.ship === "gunboat" && value.placement) return `place gunboat ${value.placement.from}`;
  if (value.type === "place")
    return `place ${value.ship} ${value.placement.from} ${value.placement.direction}`;
  return value.type ?? [value.kind, value.ship].join(" ").trim();
}

// Written after public rules pages and voice games.
test.each(rowsOf("phrases"))(
  "%s, %s, after [%s]: %s means %s",
  async (language, command, before, typed, means) => {
    await setLanguage(language);
    const rules = rulesOf(/--variant (\S+)/.exec(command)?.[1]);
    const chart = hitsOn(["B1", "C1", "D1"].slice(0, before.match(/hit/g)?.length ?? 0));
    const read = command.startsWith("assist")
      ? readCheckedAnswer(typed, "A1", chart, rules)
      : parse(typed, rules, before ? [] : rules.fleet);
    expect(meaning(read)).toBe(means);
  },
);

// Written by a language model, and not checked by native speakers.
test.each(rowsOf("modelWrittenPhrases"))(
  "%s, %s, %s: %s means %s",
  async (language, variant, kind, typed, means) => {
    await setLanguage(language);
    const rules = rulesOf(variant);
    const read =
      kind === "answer"
        ? readStatedAnswer(typed, rules)
        : parse(typed, rules, kind === "place" ? rules.fleet : []);
    expect(meaning(read)).toBe(means);
  },
);

test("squares alone place the ship of that length that is still in the dock, and otherwise fire", () => {
  expect(meaning(parse("A1-C1", CLASSIC, ["submarine"]))).toBe("place submarine A1 across");
  expect(meaning(parse("A1-C1", CLASSIC, ["carrier"]))).toBe("refused");
  expect(meaning(parse("A1 B1 C1", CLASSIC, []))).toBe("fire A1 B1 C1");
  expect(meaning(parse("fire A1 B1", CLASSIC, CLASSIC.fleet))).toBe("fire A1 B1");
});

test("a size that two ships share asks which, and never sinks a ship of another size", () => {
  const stated = readStatedAnswer("sunk size 3", CLASSIC).value;
  expect(checkAnswer(stated, "A1", hitsOn(["B1", "C1"]), CLASSIC).refusal.ships).toEqual([
    "cruiser",
    "submarine",
  ]);
  expect(checkAnswer(stated, "A1", hitsOn(["B1"]), CLASSIC).ok).toBe(false);
});

test.each([
  ["en", "no, miss, 3 squares away", 3],
  ["en", "missed by one", 1],
  ["en", "you missed that one", undefined],
  ["en", "another one missed", undefined],
  ["en", "2 misses", "refused"],
  ["de", "um 3 verfehlt", 3],
  ["ru", "мимо на 3 клетки", 3],
  ["ru", "ещё один промах", undefined],
  ["es", "agua a 3 casillas", 3],
])("in %s, the echo of %s is %s", async (language, line, echo) => {
  await setLanguage(language);
  const read = readStatedAnswer(line, { ...CLASSIC, miss: "echo" });
  expect(read.ok ? read.value.echo : "refused").toBe(echo);
});

test("the classic fleet keeps its German names", async () => {
  await setLanguage("de");
  for (const [variant, ship] of [
    ["german", "cruiser"],
    ["classic", "destroyer"],
  ])
    expect(readStatedAnswer("Zerstörer versenkt", rulesOf(variant)).value.ship).toBe(ship);
});

test.each([
  ["en", "blast E7", "fire E7"],
  ["en", "fire somewhere near E7", "fire E7"],
  ["en", "fier E7", "fire E7"],
  ["de", "ballere auf E7", "feuer E7"],
  ["ru", "жахну по д7", "огонь Д7"],
  ["es", "cañonazo en E7", "fuego E7"],
  ["en", "blast E7 or E8", undefined],
  ["en", "don't blast E7", undefined],
  ["en", "big sonar E7", undefined],
  ["en", "deploy cruiser E7", undefined],
  ["en", "anything but E7", undefined],
  ["en", "stop firing at E7", undefined],
  ["ru", "кроме д7", undefined],
  ["es", "en vez de E7", undefined],
  ["de", "keinen Schuss auf E7", undefined],
])("in %s, %s is refused and offers %s", async (language, line, offer) => {
  await setLanguage(language);
  expect(parse(line).ok).toBe(false);
  expect(parse(line).offer).toBe(offer);
});
