import { describe, expect, test } from "vitest";
import { VARIANTS } from "../../../../src/engine";
import { parse } from "../../../support/reader";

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
