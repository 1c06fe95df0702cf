import { describe, expect, test } from "vitest";
import { CLASSIC, fleetOf, PRESETS, presetRules, VARIANTS } from "../../../../src/engine";
import { afloatText, chartText, houseRuleNames } from "../../../../src/match/text";
import { t } from "../../../../src/match/words";
import { variantLink } from "../../../../src/platform/codes";
import { readAnswer } from "../../../../src/platform/input";
import { readAddress } from "../../../../src/shell/address";
import { parse } from "../../../support/reader";

const preset = (name) => ({ ...CLASSIC, ...presetRules(name) });
const LARGEST = { columns: 12, rows: 12 };
const set = (settings) => ({ type: "set", settings });

describe("typed lines", () => {
  test.each([
    ["fire L12", { type: "fire", squares: ["L12"] }],
    ["kilo eleven", { type: "fire", squares: ["K11"] }],
    ["gunboat B2", { type: "place", ship: "gunboat", placement: { from: "B2", direction: "across" } }],
    ["rotate B2", { type: "rotate", at: "B2" }],
    ["remove destroyer 2 b", { type: "remove", ship: "destroyer", at: "B2" }],
    ["remove destroyer (2)", { type: "remove", ship: "destroyer" }],
    ["rules hit", set({ reveal: "hit" })],
    ["rules reveal hit", set({ reveal: "hit" })],
    ["variant Sea-Battle", { ...set({}), preset: "sea-battle" }],
    ...["12x10", "12X10", "12×10", "12 x10", "twelve by ten"].map((size) => [
      `board ${size}`,
      set({ columns: 12, rows: 10 }),
    ]),
    ["fleet 2, 4, 3", set({ fleet: ["battleship", "cruiser", "destroyer"] })],
    ["land c4 D3 c3 C4", set({ land: ["C3", "D3", "C4"] })],
    ["land none", set({ land: [] })],
    ["board", { type: "show", what: "board" }],
    ["fleet", { type: "show", what: "ships" }],
    ["show fleet", { type: "show", what: "ships" }],
  ])("%s is read", (typed, command) => expect(parse(typed, LARGEST).value).toEqual(command));

  test.each([
    ["H1", "columns run from A to G"],
    ["A8", "rows run from 1 to 7"],
    ["place canoe A1 across", "Battleship, Cruiser or Destroyer"],
    ["board 13x10", "from 6 to 12"],
    ["board 8", "like 12x10"],
    ["fleet 6,2", "from 1 to 5"],
    [`fleet ${"1 ".repeat(13)}`, "at most 12 ships"],
    ["land A1 to A5", "each square"],
    ["variant huge", "classic, quick"],
    ["show board 8x8", "doesn't belong"],
  ])("%s is refused on the quick board", (typed, cause) =>
    expect(parse(typed, VARIANTS.quick).refusal).toContain(cause),
  );
});

describe("addresses", () => {
  test("an explicit option wins over the preset", () => {
    expect(readAddress("?variant=german&turn=salvo&board=12×12").settings).toEqual({
      ...presetRules("german"),
      ...LARGEST,
      turn: "salvo",
    });
  });

  test("a custom variant starts from classic, and leaves the house rules alone", () => {
    expect(readAddress("?land=d3,+c3&land=D3").settings).toEqual({ ...VARIANTS.classic, land: ["C3", "D3"] });
  });

  test.each([
    ["board=6x6&fleet=5,5,5,5,5,5,5,5", "needs 40 squares"],
    ["land=L12", "L12 is off the board"],
    ["fleet=4,-3", "fleet=4,-3"],
    ["fleet=3.5", "fleet=3.5"],
    ["variant=huge", "variant=huge"],
  ])("%s is reported and ignored", (query, cause) => {
    const { settings, problems } = readAddress(`?${query}&reveal=hit`);
    expect([settings, problems]).toEqual([{ reveal: "hit" }, [expect.stringContaining(cause)]]);
  });

  test.each([
    ...PRESETS.map(preset),
    { ...CLASSIC, ...LARGEST, land: ["L1", "A12"], fleet: fleetOf([2, 2, 1]), reveal: "hit" },
  ])("a link gives back its rules (%#)", (rules) => {
    const link = new URL(variantLink("http://localhost/?play=two#x", rules));
    expect(readAddress(link.search).settings).toEqual(rules);
  });
});

describe("words", () => {
  test("the variant leads the rules, without those that it brings", () => {
    expect(houseRuleNames(CLASSIC)).toEqual([]);
    expect(houseRuleNames({ ...preset("german"), spacing: "touch" })).toEqual(["German", "May touch"]);
  });

  test("twins are counted", () => {
    expect(afloatText([], preset("sea-battle"))).toBe(
      "10 afloat\nBattleship (4)\n2 Cruisers (3)\n3 Destroyers (2)\n4 Gunboats (1)",
    );
  });

  test("a hit keeps its name only under reveal=hit", () => {
    const answer = (reveal) => readAnswer("hit cruiser", "C5", [], { ...CLASSIC, reveal }).value;
    expect(answer("sunk")).toEqual({ kind: "hit" });
    expect(t.shot({ isYou: true }, { square: "C5", answer: answer("hit") })).toBe(
      "You fire at C5: hit. Cruiser.",
    );
  });

  test("a text board has the variant's size and land", () => {
    const lines = chartText([], { ...preset("quick"), land: ["B1"] }).split("\n");
    expect([lines[0], lines[1], lines[8]]).toEqual([
      "   A B C D E F G",
      " 1 . ^ . . . . .",
      "o miss  X hit  # sunk  ^ land",
    ]);
  });

  test("a sampled hint says so", () => {
    expect(t.advice.hint([{ square: "C5", chance: 0.3 }], false)).toBe("Hint: try C5 (about 30%).");
  });
});
