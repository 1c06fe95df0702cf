import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BOTS } from "../../../src/bots";
import {
  CLASSIC,
  checkVariant,
  clash,
  columnOf,
  draftOf,
  firstUntruth,
  fleetOf,
  idsOf,
  isPossible,
  placementsOn,
  presetRules,
  randomFleet,
  rowOf,
  seeded,
  shipsIn,
  squaresOn,
  validate,
  wrecks,
} from "../../../src/engine";
import { createCursor } from "../../../src/match/cursor";
import { CUSTOM, chart, chartOf, hunt, SPREAD, shipSquares, waterSquares } from "../../support/fixtures";
import { scripted, table } from "../../support/table";

const rulesOf = (side, lengths, more = {}) => ({
  ...CLASSIC,
  columns: side,
  rows: side,
  fleet: fleetOf(lengths),
  ...more,
});

const smallRules = fc
  .record({
    lengths: fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 4 }),
    land: fc.subarray([...squaresOn({ columns: 6, rows: 6 })], { minLength: 8, maxLength: 22 }),
    spacing: fc.constantFrom("touch", "apart"),
    reveal: fc.constantFrom("sunk", "hit"),
  })
  .map(({ lengths, ...more }) => rulesOf(6, lengths, more));

/** Every legal fleet, as lists of ships, with twins in one order only. */
function* allFleets(rules, placed = [], from = 0) {
  const ship = rules.fleet[placed.length];
  if (!ship) return yield placed;
  for (const [i, way] of placementsOn(rules)[ship].entries()) {
    if (placed.at(-1)?.ship === ship && i < from) continue;
    if (placed.every((other) => !clash(other, way, rules.spacing)))
      yield* allFleets(rules, [...placed, way], i);
  }
}

test("only the classic fleet has a Submarine", () => {
  expect(fleetOf([2, 3, 3, 4, 5])).toEqual(CLASSIC.fleet);
  expect(idsOf(fleetOf([1, 3, 3]))).toEqual(["cruiser", "cruiser2", "gunboat"]);
});

describe("a fleet that can't fit is refused with the reason", () => {
  test.each([
    [rulesOf(13, [2]), "boardSize"],
    [rulesOf(6, []), "fleetSize"],
    [rulesOf(12, Array(13).fill(1)), "fleetSize"],
    [rulesOf(6, [2], { land: ["G1"] }), "landOffBoard"],
    [
      rulesOf(6, [5], { land: squaresOn({ columns: 6, rows: 6 }).filter((square) => /C|3/.test(square)) }),
      "noRoomForShip",
    ],
    [rulesOf(6, Array(8).fill(5)), "tooLittleWater"],
    [rulesOf(6, Array(10).fill(1), { spacing: "apart" }), "noArrangement"],
    [rulesOf(6, Array(9).fill(4)), "noArrangement"],
    [rulesOf(6, Array(12).fill(3)), undefined],
  ])("case %#", (rules, reason) => expect(checkVariant(rules)?.reason).toBe(reason));

  test("exactly when brute force finds no fleet; otherwise a random one is legal", () => {
    fc.assert(
      fc.property(smallRules, fc.nat(), (rules, seed) => {
        const fits = !allFleets(rules).next().done;
        expect(checkVariant(rules) === undefined).toBe(fits);
        if (fits) expect(validate(randomFleet(seeded(seed), rules), rules).ok).toBe(true);
      }),
    );
  });
});

test("a board filled to the last square is still placed, in many ways", () => {
  const rules = rulesOf(6, Array(12).fill(3));
  const layouts = [1, 2, 3, 4, 5, 6].map((seed) =>
    shipsIn(randomFleet(seeded(seed), rules))
      .map(({ squares }) => squares.join())
      .toSorted()
      .join(" "),
  );
  expect(new Set(layouts).size).toBeGreaterThan(3);
});

test("random German fleets lie on each ring of the board as often as all of them do", () => {
  const exact = JSON.parse(readFileSync("tests/data/variants.json", "utf8"))[12];
  const [rules, random] = [{ ...CLASSIC, ...presetRules("german") }, seeded(2)];
  const ringOf = (square) =>
    Math.min(columnOf(square), rowOf(square), 9 - columnOf(square), 9 - rowOf(square));
  const drawn = Array.from({ length: 200 }, () => shipSquares(randomFleet(random, rules))).flat();
  for (const ring of [0, 1, 2, 3]) {
    const expected = squaresOn(rules).reduce(
      (sum, square, i) => sum + (ringOf(square) === ring ? exact.onSquare[i] : 0),
      0,
    );
    expect(
      Math.abs(drawn.filter((square) => ringOf(square) === ring).length / 200 - expected / exact.fleets),
    ).toBeLessThan(0.5);
  }
});

test("with twins, a wreck is drawn exactly when every fleet that fits the answers agrees on it", () => {
  fc.assert(
    fc.property(smallRules, fc.nat(), fc.integer({ min: 6, max: 20 }), (rules, seed, length) => {
      fc.pre(!checkVariant(rules) && rules.land.length > 13);
      const shots = hunt(BOTS.lieutenant, randomFleet(seeded(seed), rules), seeded(seed), [], rules).slice(
        0,
        length,
      );
      const fitting = [...allFleets(rules)].filter((ships) => !firstUntruth(draftOf(ships), shots, rules));
      const pinned = shots.flatMap(({ square, answer }) => {
        const places = new Set(
          fitting.map((ships) => ships.find(({ squares }) => squares.includes(square))?.squares.join()),
        );
        return answer.kind === "sunk" && places.size === 1 ? [...places] : [];
      });
      expect(
        shipsIn(wrecks(shots, rules))
          .map(({ squares }) => squares.join())
          .toSorted(),
      ).toEqual(pinned.toSorted());
    }),
    { numRuns: 30 },
  );
});

test("under reveal=hit, a hit names its ship, and the name rules places out", () => {
  const rules = { ...CLASSIC, reveal: "hit" };
  const shots = chartOf(SPREAD, ["A5"], rules);
  expect(shots[0].answer).toEqual({ kind: "hit", ship: "cruiser" });
  expect(isPossible([...shots, ...chart("B5=destroyer")], rules)).toBe(false);
});

test("a name takes the next twin in the dock, then the last placed; a square picks any", async () => {
  const game = table({ settings: CUSTOM });
  const destroyers = () =>
    shipsIn(game.match().waters[0].ships).map(({ from, direction }) => `${from} ${direction}`);
  await game.say(
    "play cadet",
    "place destroyer A1 across",
    "place destroyer K1 across",
    "place destroyer E5 across",
  );
  expect(destroyers()).toEqual(["A1 across", "E5 across"]);
  await game.say("rotate destroyer", "remove B1", "place carrier A7 across", "place destroyer C2 down");
  expect(destroyers()).toEqual(["E5 down"]);
  expect(game.refusals.map(({ reason }) => reason)).toEqual(["notInFleet", "onLand"]);
});

test("a shot at land or off the board is refused, and costs no turn", async () => {
  const game = table({ settings: CUSTOM });
  await game.say("play cadet", "random", "ready");
  for (const square of ["C3", "A8"]) game.app.send({ type: "fire", squares: [square] });
  expect(game.refusals.map(({ reason }) => reason)).toEqual(["land", "notOnBoard"]);
  expect(game.match()).toMatchObject({ round: 1, canFire: true });
});

test("marked water warns once before it wastes a turn", async () => {
  const game = table({
    ports: { bots: scripted(SPREAD, waterSquares(SPREAD)) },
    settings: { spacing: "apart" },
  });
  await game.say("play captain", "random", "ready", "A9", "B9");
  const cursor = createCursor(game.app);
  cursor.choose("C9");
  expect([game.refusals, game.match().called]).toEqual([[{ reason: "markedWater", square: "C9" }], []]);
  cursor.choose("C9");
  expect(game.match().called).toEqual(["C9"]);
});

test("a preset brings its rules and takes them away again; a change that leaves no room is refused", () => {
  const { app, refusals } = table();
  app.send({ type: "set", preset: "german", settings: { ending: "round" } });
  expect(app.view().settings).toMatchObject({ spacing: "apart", turn: "again", ending: "round" });
  app.send({ type: "set", settings: { columns: 7, rows: 7 } });
  expect(refusals).toMatchObject([{ reason: "badVariant" }]);
  app.send({ type: "set", preset: "classic", settings: {} });
  expect(app.view().settings).toMatchObject(CLASSIC);
});
