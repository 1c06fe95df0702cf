import { expect, test } from "vitest";
import {
  afloatIn,
  dimmedIn,
  echoesOf,
  knowledgeOf,
  missesIn,
  mostHull,
  traitsInForce,
} from "../../../../../src/modes/patrol/rules";
import { after, at, CRUISER, DESTROYER, last, refusalOf } from "./seas";

const WRONG = "cruiser A1 across";

test("a hit is free, and scores 100 times the multiplier", () => {
  expect(after(at({ tally: { multiplier: 3 } }), "C3").tally).toEqual({
    hull: 15,
    score: 300,
    multiplier: 3,
  });
});

test("a miss costs 1, and its echo marks the nearer water and leaves a diamond until that is hit", () => {
  const patrol = after(at(), "C1");
  expect([patrol.tally.hull, last(patrol).heard.distance]).toEqual([14, 2]);
  expect(knowledgeOf(patrol.sea).clear).toEqual(["B1", "D1", "C2"]);
  expect(echoesOf(patrol.sea)[0].diamond).toEqual(["A1", "E1", "B2", "D2", "C3"]);
  expect(echoesOf(after(patrol, "C3").sea)[0]).toMatchObject({ isSpent: true, diamond: [] });
});

test("a shot at marked water costs 1 whatever the traits, and sets off no refit", () => {
  const refits = { towedArray: 0, hydrophone: 0, proximityFuse: 1, camouflage: 9 };
  const patrol = after(at({ refits, traits: ["heavyGuns"] }), "C1", "C2");
  expect([patrol.tally.hull, last(patrol).acted, last(patrol).counts]).toEqual([14, [], []]);
});

test("a square cannot be fired at twice, nor land at all", () => {
  const patrol = after(at({ land: ["B6"] }), "A1");
  expect(["A1", "B6", "H1"].map((square) => refusalOf(patrol, square))).toEqual([
    "alreadyFired",
    "land",
    "notOnBoard",
  ]);
});

test("at no hull the patrol is over", () => {
  const patrol = after(at({ tally: { hull: 1 } }), WRONG);
  expect([patrol.stage, patrol.tally.hull, refusalOf(patrol, "C3")]).toEqual(["lost", 0, "wrongStage"]);
});

test.each([
  [[], 1800, 4],
  [["C3"], 200 + 800, 3],
  [["C3", "E3"], 400 + 200, 2],
])("a right plot after %j sinks the ship, scores k squared and adds k - 1", (hits, score, multiplier) => {
  const patrol = after(at({ tally: { multiplier: 2 } }), ...hits, CRUISER);
  expect([patrol.tally, afloatIn(patrol.sea)]).toEqual([{ hull: 15, score, multiplier }, ["destroyer"]]);
});

test("ships of one length are interchangeable", () => {
  const patrol = after(at({ ships: [CRUISER, "submarine A5 down"] }), "cruiser A5 down");
  expect([last(patrol).found.ship, afloatIn(patrol.sea)]).toEqual(["submarine", ["cruiser"]]);
});

test.each([
  [7, 3],
  [1, 1],
])("a wrong plot costs 2, and takes a multiplier of %i to %i", (before, multiplier) => {
  expect(after(at({ tally: { multiplier: before } }), WRONG).tally).toEqual({
    hull: 13,
    score: 0,
    multiplier,
  });
});

test("a wrong plot tells nothing of its squares, even if they are all a longer ship's", () => {
  const patrol = after(at(), "destroyer C3 across");
  expect(last(patrol)).toMatchObject({ event: { isRight: false }, heard: undefined, counts: [] });
  expect(knowledgeOf(patrol.sea).open).toHaveLength(49);
});

test.each([
  ["cruiser F1 across", "plotOffBoard"],
  ["cruiser L12 down", "plotOffBoard"],
  [WRONG, "plotRepeated"],
  ["cruiser A6 across", "plotOnLand"],
  ["cruiser E7 across", "plotOnWreck"],
  ["cruiser E4 across", "plotOnWater"],
  ["cruiser E5 across", "plotOnWater"],
  ["destroyer A3 down", "plotNotAfloat"],
  ["cruiser A1 down", undefined],
])("the plot %s is refused as %s", (plot, reason) => {
  expect(refusalOf(after(at({ land: ["B6"] }), WRONG, DESTROYER, "F4"), plot)).toBe(reason);
});

test("a cleared sea repairs 7, up to the most hull, and pays for each miss under par", () => {
  const cleared = (hull) => after(at({ tally: { hull } }), "A1", "A7", "C3", "D3", "E3", "G6", "G7");
  expect([cleared(5).stage, cleared(5).tally]).toEqual(["refit", { hull: 10, score: 1100, multiplier: 1 }]);
  expect(cleared(15).tally.hull).toBe(15);
});

test.each([
  ["repair", { hull: 12, multiplier: 4, score: 6100 }, 15],
  ["hull", { hull: 12, multiplier: 4, score: 6100 }, 17],
  ["multiplier", { hull: 10, multiplier: 6, score: 6100 }, 15],
  ["bounty", { hull: 10, multiplier: 4, score: 6108 }, 15],
])("a prize of %s is paid as the sea is cleared", (kind, tally, most) => {
  const patrol = after(at({ tally: { hull: 3 }, prize: { kind, amount: 2 } }), CRUISER, DESTROYER);
  expect([patrol.tally, mostHull(patrol)]).toEqual([tally, most]);
});

test("in fog, an echo over 3 says only that nothing is within 3", () => {
  const patrol = after(at({ traits: ["fog"] }), "A7");
  expect(last(patrol).heard).toMatchObject({ isFar: true, distance: 4, ring: [] });
  expect(knowledgeOf(patrol.sea).clear).toHaveLength(9);
  expect(last(after(patrol, "B1")).heard).toMatchObject({ isFar: false, distance: 3 });
});

test("a silent ship is not heard until another has sunk, and its water is dimmed and not marked", () => {
  const patrol = after(at({ traits: ["silent"] }), "G5");
  expect([last(patrol).heard.distance, knowledgeOf(patrol.sea).clear]).toEqual([4, []]);
  expect(dimmedIn(patrol.sea)).toContain("G6");
  expect(last(after(patrol, CRUISER, "F7")).heard.distance).toBe(1);
});

test("once the silent ship has sunk, the water that was dimmed is marked", () => {
  const { sea } = after(at({ traits: ["silent"] }), "G5", DESTROYER);
  expect([dimmedIn(sea), knowledgeOf(sea).clear.includes("F5")]).toEqual([[], true]);
});

test("a mine echoes until it is hit, costs 3, and need not be found", () => {
  const heard = after(at({ ships: [CRUISER, DESTROYER, "gunboat A7", "gunboat G1"] }), "A6");
  const struck = after(heard, "A7");
  expect([last(heard).heard.distance, struck.tally, last(struck).event.isMine]).toEqual([
    1,
    { hull: 11, score: 0, multiplier: 1 },
    true,
  ]);
  expect(last(after(struck, "B7")).heard.distance).toBe(5);
  expect(after(struck, CRUISER, DESTROYER).stage).toBe("refit");
});

test("a weapon's shots count for neither hull nor par, even on a mine", () => {
  const start = at({ ships: [CRUISER, DESTROYER, "gunboat A3"], refits: { torpedoTubes: 1 } });
  const patrol = after(start, { type: "launch", launch: { weapon: "torpedo", edge: "left", line: 2 } });
  expect([patrol.tally.hull, patrol.tally.score, missesIn(patrol.sea)]).toEqual([15, 100, 0]);
});

test("heavy guns double a miss until the largest ship sinks", () => {
  const patrol = after(at({ traits: ["heavyGuns"] }), "C1");
  expect([patrol.tally.hull, after(patrol, CRUISER, "A7").tally.hull]).toEqual([13, 12]);
});

test("a jammer silences instruments until the smallest ship sinks", () => {
  const patrol = after(at({ traits: ["jammer"], refits: { towedArray: 0 } }), "C1");
  const freed = after(patrol, DESTROYER, "A7");
  expect([last(patrol).acted, last(freed).acted, traitsInForce(freed.sea)]).toEqual([[], ["towedArray"], []]);
});
