import { expect, test } from "vitest";
import { shipAt } from "../../../../../src/engine";
import {
  act,
  echoesOf,
  knowledgeOf,
  MINE,
  missesIn,
  mostHull,
  parBonusOf,
  REFIT_NAMES,
  sail,
  TUNING,
  weaponsLeft,
} from "../../../../../src/modes/patrol/rules";
import { actionOf, after, at, CRUISER, DESTROYER, last, refusalOf } from "./seas";

const WRONG = "cruiser B3 across";
const TORPEDO = { type: "launch", launch: { weapon: "torpedo", edge: "right", line: 2 } };
const launch = (weapon, square) => ({ type: "launch", launch: { weapon, square } });

/** Each refit's number, the moves, and what the last entry then holds. They start with 6 hull and a multiplier of 4. */
const EXAMPLES = {
  towedArray: [0, ["A3"], { counts: [{ of: "row", count: 3 }] }],
  mastRadar: [0, ["G1"], { counts: [{ of: "column", count: 2 }] }],
  directionFinder: [0, ["C5"], { heard: { bearings: ["north"], ring: ["C3", "B4", "D4"] } }],
  gyrocompass: [0, ["A3"], { heard: { bearings: ["east"], ring: ["B2", "C3", "B4"] } }],
  hydrophone: [0, ["F7"], { heard: { ship: "destroyer" } }],
  echoCounter: [0, ["E6"], { heard: { distance: 2, onDiamond: 1 } }],
  wreckBuoy: [0, ["G7", "G6"], { heard: { square: "G6", distance: 5 }, after: { hull: 6 } }],
  spotter: [0, [WRONG], { counts: [{ of: "plot", count: 2 }] }],
  signalBook: [0, ["D3"], { event: { answer: { ship: "cruiser" } } }],
  airWing: [1, [launch("strike", "D4")], { after: { hull: 6, score: 800 } }],
  torpedoTubes: [1, [TORPEDO], { event: { square: "E3" }, after: { hull: 6, score: 400 } }],
  sonarDome: [1, [launch("sonar", "C2")], { event: { count: 2 } }],
  followUp: [0, ["G7", "F7", CRUISER], { event: { square: "G6", by: "refit" } }],
  rapidFire: [200, ["C3", "A1", "D3", "E3"], { after: { score: 400 + 400 + 1200 } }],
  crossBearing: [1, ["C1", "A3", "C3"], { after: { multiplier: 5 } }],
  efficiencyPennant: [2, [CRUISER, DESTROYER], { after: { multiplier: 9 } }],
  insurance: [0, [WRONG], { after: { hull: 4, multiplier: 4 } }],
  ambush: [2, [CRUISER, "G6", DESTROYER], { before: { score: 7200 + 600 + 600 } }],
  prizeCourt: [2, [WRONG, CRUISER], { after: { hull: 2, score: 3600 } }],
  lastStand: [5, ["C3", "A1", "D3"], { after: { score: 400 + 800 } }],
  blackFlag: [4, ["C3"], { after: { score: 800 } }],
  dockyard: [1, [CRUISER, DESTROYER], { after: { hull: 14 } }],
  salvageCrew: [0, [CRUISER], { after: { hull: 8 } }],
  camouflage: [1, ["C1", "A7"], { before: { hull: 6 }, after: { hull: 5 } }],
  proximityFuse: [1, ["C2", "A3"], { before: { hull: 6 }, after: { hull: 5 } }],
  smokeScreen: [5, ["A6", "G1"], { before: { hull: 6 }, after: { hull: 5 } }],
  dummyRounds: [0, [WRONG, "cruiser A1 down"], { before: { hull: 6, multiplier: 4 }, after: { hull: 4 } }],
};

test.each(Object.entries(EXAMPLES))("%s does what it says, and lights up", (name, [amount, moves, entry]) => {
  const patrol = after(at({ refits: { [name]: amount }, tally: { hull: 6, multiplier: 4 } }), ...moves);
  expect(
    patrol.sea.log.findLast(({ event }) => event.kind !== "cleared" || name !== "followUp"),
  ).toMatchObject(entry);
  expect(patrol.sea.log.flatMap(({ acted }) => acted)).toContain(name);
});

test("there are at least 24 refits, each on offer and each with an example", () => {
  const names = [...Object.keys(EXAMPLES), "scoutPlane", "magazine", "plating"].toSorted();
  expect([REFIT_NAMES.toSorted(), Object.keys(TUNING.refits).toSorted()]).toEqual([names, names]);
  expect(names.length).toBeGreaterThanOrEqual(24);
});

test("the scout plane starts a sea with a free echo from open water", () => {
  const start = at({ refits: { scoutPlane: 0 } });
  const patrol = sail(start, start.sea.course);
  const [{ square, diamond }] = echoesOf(patrol.sea);
  expect([patrol.tally.hull, last(patrol).acted, shipAt(patrol.fleet, square)]).toEqual([
    15,
    ["scoutPlane"],
    undefined,
  ]);
  expect(diamond.some((each) => shipAt(patrol.fleet, each))).toBe(true);
});

test("a weapon needs its refit, is used up, and has another use with a magazine", () => {
  expect(refusalOf(at(), TORPEDO)).toBe("noSuchWeapon");
  expect(refusalOf(after(at({ refits: { torpedoTubes: 1 } }), TORPEDO), TORPEDO)).toBe("weaponUsedUp");
  const { sea, tuning } = after(at({ refits: { torpedoTubes: 1, sonarDome: 1, magazine: 1 } }), TORPEDO);
  expect(weaponsLeft(sea, tuning).map(({ left }) => left)).toEqual([1, 2]);
});

test("plating adds to the most hull, and the black flag takes from it", () => {
  expect([{ plating: 4 }, { blackFlag: 4 }].map((refits) => mostHull(at({ refits })))).toEqual([19, 11]);
});

test("a free shot that misses costs nothing, gives an echo, and follows no wrong plot", () => {
  const start = at({ refits: { followUp: 0 } });
  const patrol = act(start, actionOf(CRUISER), () => "A1").value;
  expect([patrol.tally.hull, patrol.actions.at(-1)]).toEqual([15, { type: "freeShot", square: "A1" }]);
  expect([last(patrol).heard.distance, missesIn(patrol.sea)]).toEqual([11, 0]);
  expect(after(start, WRONG).sea.log).toHaveLength(1);
});

test("a free shot's miss is read by instruments, and a mine that it sets off costs nothing", () => {
  const start = at({ ships: [CRUISER, DESTROYER, `${MINE} A1`], refits: { followUp: 0, towedArray: 0 } });
  const [miss, mine] = ["A7", "A1"].map((square) => last(act(start, actionOf(CRUISER), () => square).value));
  expect(miss).toMatchObject({ counts: [{ of: "row", count: 1 }], after: { hull: 15 } });
  expect(mine).toMatchObject({ event: { isMine: true }, after: { hull: 15 } });
});

test("a row whose count has been hit is marked as water", () => {
  const patrol = after(at({ refits: { towedArray: 0 } }), "F7");
  expect(knowledgeOf(patrol.sea).clear).toEqual([]);
  expect(knowledgeOf(after(patrol, "G7").sea).clear).toEqual(["A7", "B7", "C7", "D7", "E7"]);
});

test("a counted diamond is spent only when all that it counted have been hit", () => {
  const patrol = after(at({ ships: [CRUISER, "destroyer G5 down"], refits: { echoCounter: 0 } }), "F4", "E3");
  expect([patrol, after(patrol, "G5")].map(({ sea }) => echoesOf(sea)[0].isSpent)).toEqual([false, true]);
});

test("sums come before doublings, and a cost is raised before it is waived", () => {
  expect(after(at({ refits: { blackFlag: 4, rapidFire: 200 } }), "C3", "D3").tally.score).toBe(200 + 600);
  expect(after(at({ refits: { dummyRounds: 0, prizeCourt: 2 } }), WRONG).tally.hull).toBe(15);
});

test("the bonus shown for par is the one that was paid, doubled or not", () => {
  const bonus = (refits) =>
    parBonusOf(after(at({ refits, tally: { multiplier: 3 } }), "A1", "C3", "D3", "E3", "G6", "G7"));
  expect([bonus({}), bonus({ blackFlag: 4 }), bonus({ efficiencyPennant: 2 })]).toEqual([2400, 4800, 2400]);
});
