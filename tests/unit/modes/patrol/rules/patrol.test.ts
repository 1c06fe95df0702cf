import fc from "fast-check";
import { expect, test } from "vitest";
import "../../../../support/properties";
import {
  chanceAt,
  columnOf,
  DIRECTIONS,
  draftOf,
  holds,
  isHit,
  pick,
  placeAt,
  rowOf,
  seeded,
  shipAt,
  shipsIn,
  waterOn,
} from "../../../../../src/engine";
import {
  act,
  afloatIn,
  coursesTo,
  echoesOf,
  faultInPlot,
  fleetFor,
  foundIn,
  GRADES,
  hiddenRules,
  isOver,
  knowledgeOf,
  MINE,
  mostHull,
  nextCourses,
  offerOf,
  REFIT_NAMES,
  restorePatrol,
  SEAS,
  SLOTS,
  sail,
  startPatrol,
  TRAIT_NAMES,
  TUNING,
  VESSELS,
  weaponsLeft,
} from "../../../../../src/modes/patrol/rules";
import { oddsOf } from "../../../../../src/odds";
import { after, refusalOf, setupOf } from "./seas";

const plotOf = (placement) => ({ type: "plot", ship: placement.ship, placement });
const hiddenIn = ({ fleet, sea }) =>
  shipsIn(fleet).filter(({ from }) => !foundIn(sea).some((each) => each.from === from));
const shipsOf = (patrol) => hiddenIn(patrol).filter(({ ship }) => ship !== MINE);
const cleared = (patrol) =>
  patrol.stage === "sea" ? cleared(moved(patrol, plotOf(shipsOf(patrol)[0]))) : patrol;
const moved = (patrol, action) => act(patrol, action, (sea) => knowledgeOf(sea).open[0]).value ?? patrol;
const range = (first, end) => Array.from({ length: end - first + 1 }, (_, i) => first + i);
const everyCourse = (setup) => range(2, SEAS).flatMap((sea) => coursesTo(setup, sea));
const UNSINKABLE = { ...TUNING, hull: 999 };
const seeds = fc.nat();

const anyPlace = ({ sea }, random) =>
  placeAt(pick(afloatIn(sea), random), {
    from: pick(waterOn(sea.course.variant), random),
    direction: pick(DIRECTIONS, random),
  });

/** Any action at all. It may be refused. */
function anyAction(patrol, random) {
  const { stage, sea, tuning, refits } = patrol;
  if (stage === "course") return { type: "sail", course: pick([0, 1], random) };
  if (stage === "refit")
    return {
      type: "take",
      refit: pick(offerOf(patrol), random),
      ...(refits.length === SLOTS && { drop: refits[0] }),
    };
  const square = pick(waterOn(sea.course.variant), random);
  return pick(
    [
      { type: "fire", square },
      { type: "fire", square: pick(knowledgeOf(sea).open, random) },
      { type: "fire", square: pick(pick(hiddenIn(patrol), random).squares, random) },
      plotOf(random() < 0.5 ? anyPlace(patrol, random) : pick(shipsOf(patrol), random)),
      ...weaponsLeft(sea, tuning).map(({ weapon }) => ({
        type: "launch",
        launch: weapon === "torpedo" ? { weapon, edge: "top", line: columnOf(square) } : { weapon, square },
      })),
    ],
    random,
  );
}

/** Checks each moment of a sea that is played anyhow, with any course and any refits. */
function atEveryMoment(check, numRuns = 80) {
  const refitLists = fc.subarray([...REFIT_NAMES], { minLength: 5, maxLength: 15 });
  const property = fc.property(seeds, refitLists, (seed, refits) => {
    const random = seeded(seed);
    const setup = setupOf(seed, pick([1, GRADES], random), UNSINKABLE);
    const tally = { hull: 900, score: 0, multiplier: 1 };
    let patrol = sail({ ...startPatrol(setup), refits, tally }, pick(everyCourse(setup), random));
    for (; patrol.stage === "sea"; patrol = moved(patrol, anyAction(patrol, random))) check(patrol, random);
  });
  fc.assert(property, { numRuns });
}

test("all that the player is told is true of the fleet", () => {
  atEveryMoment((patrol) => {
    const { fleet, sea } = patrol;
    const { chart, clues, clear, rules } = knowledgeOf(sea);
    const hidden = draftOf(hiddenIn(patrol));
    const isAfloat = (square) => shipAt(hidden, square) !== undefined;
    expect({
      marked: clear.filter((square) => shipAt(fleet, square)),
      charted: chart.filter((shot) => isHit(shot) !== isAfloat(shot.square)),
      told: sea.log.at(-1)?.clues.filter((clue) => !holds(clue, fleet)) ?? [],
      settled: clues.filter((clue) => !holds(clue, hidden)),
      diamonds: echoesOf(sea).filter(({ diamond }) => diamond.length > 0 && !diamond.some(isAfloat)),
      fleet: rules.fleet,
    }).toEqual({
      ...{ marked: [], charted: [], told: [], settled: [], diamonds: [] },
      fleet: hiddenIn(patrol).map(({ ship }) => ship),
    });
  });
});

test("exact odds admit the true fleet", () => {
  atEveryMoment((patrol) => {
    const { chart, rules, clues, open } = knowledgeOf(patrol.sea);
    if (rules.fleet.length > 2) return;
    const odds = oddsOf(chart, rules, clues);
    const ruledOut = open.filter(
      (square) => shipAt(patrol.fleet, square) && chanceAt(odds, square, rules) === 0,
    );
    expect(odds.exact ? ruledOut : []).toEqual([]);
  }, 25);
});

test("a plot's refusal is the same wherever the fleet lies, and no ship's true place is refused", () => {
  atEveryMoment((patrol, random) => {
    const plot = anyPlace(patrol, random);
    const elsewhere = { ...patrol, fleet: draftOf([]) };
    const reason = faultInPlot(patrol.sea, plot)?.reason;
    expect(
      [patrol, elsewhere].map(
        (each) => act(each, plotOf(plot), (sea) => knowledgeOf(sea).open[0]).refusal?.reason,
      ),
    ).toEqual([reason, reason]);
    expect(shipsOf(patrol).flatMap((ship) => faultInPlot(patrol.sea, ship) ?? [])).toEqual([]);
  }, 25);
});

test("a shot at marked water always costs 1, and sets off no refit", () => {
  atEveryMoment((patrol, random) => {
    const { clear } = knowledgeOf(patrol.sea);
    if (clear.length === 0) return;
    const { acted, before, after: tally } = after(patrol, pick(clear, random)).sea.log.at(-1);
    expect([acted, tally]).toEqual([[], { ...before, hull: before.hull - 1 }]);
  }, 25);
});

test("a patrol is restored from its actions, and its fleets and offers depend on the seed alone", () => {
  const property = fc.property(seeds, fc.constantFrom(...VESSELS), (seed, vessel) => {
    const [setup, random] = [{ ...setupOf(seed, 1, UNSINKABLE), vessel }, seeded(seed)];
    let patrol = startPatrol(setup);
    while (!isOver(patrol)) {
      const { stage, sea, refits, fleet } = patrol;
      if (stage === "refit") {
        const offer = offerOf(patrol);
        const unfitted = offerOf({ ...setup, sea: { course: sea.course, refits: [], log: [] } });
        const common = unfitted.filter((name) => !refits.includes(name));
        expect([offer.length, offer.slice(0, common.length), fleet]).toEqual([
          3,
          common,
          fleetFor(setup, sea.course),
        ]);
        expect(offer.filter((name) => refits.includes(name))).toEqual([]);
      }
      patrol = moved(patrol, anyAction(patrol, random));
    }
    const restored = restorePatrol(setup, JSON.parse(JSON.stringify(patrol.actions)));
    expect([restored.stage, restored.past.length]).toEqual(["won", SEAS - 1]);
    expect(JSON.stringify(restored) === JSON.stringify(patrol)).toBe(true);
  });
  fc.assert(property, { numRuns: 5 });
});

test("actions that could not have been played restore nothing", () => {
  const shot = { type: "fire", square: "A1" };
  for (const actions of [[shot, shot], [{ type: "skip" }], [{ type: "freeShot", square: "A1" }]])
    expect(restorePatrol(setupOf(1), actions)).toBeUndefined();
});

test("every course of every grade has a fleet that lies as its traits say", () => {
  const met = new Set();
  for (const setup of range(0, 35).map((seed) => setupOf(seed, 1 + (seed % GRADES))))
    for (const course of everyCourse(setup)) {
      const { traits, variant, mines } = course;
      const ships = shipsIn(fleetFor(setup, course));
      const isOnEdge = (square) =>
        [columnOf(square), rowOf(square)].some((line) => [0, variant.rows - 1].includes(line));
      const isSo = {
        convoy: ships.every(({ direction }) => direction === "across"),
        inshore: ships.every(({ squares }) => squares.some(isOnEdge)),
        islands: variant.land.length > 0,
        mines: mines > 0,
        pack: variant.fleet.length > TUNING.seas[course.sea - 1].lengths.length,
      };
      expect(ships.map(({ ship }) => ship)).toEqual(hiddenRules(course).fleet);
      expect(traits.filter((name, i) => isSo[name] === false || traits.indexOf(name) < i)).toEqual([]);
      for (const name of traits) met.add(name);
    }
  expect([...met].toSorted()).toEqual(TRAIT_NAMES.toSorted());
});

test("seas grow from 7x7 with two ships and no trait to the classic game, and every third is a flagship's", () => {
  const { sea, tally } = startPatrol(setupOf(7));
  expect([tally, sea.course.traits]).toEqual([{ hull: 15, score: 0, multiplier: 1 }, []]);
  expect(sea.course.variant).toEqual({ columns: 7, rows: 7, land: [], fleet: ["cruiser", "destroyer"] });
  const easier = everyCourse(setupOf(7)).filter(({ isHard }) => !isHard);
  expect(easier.map(({ flagship }) => flagship)).toEqual([
    undefined,
    0,
    undefined,
    undefined,
    1,
    undefined,
    undefined,
    2,
  ]);
  expect(easier.at(-1).variant).toMatchObject({
    rows: 10,
    fleet: ["carrier", "battleship", "cruiser", "submarine", "destroyer"],
  });
});

test("the harder course has another trait, and pays better", () => {
  for (const [easier, harder] of range(2, SEAS).flatMap((sea) =>
    [1, GRADES].map((grade) => coursesTo(setupOf(sea, grade), sea)),
  )) {
    expect(harder.prize.amount).toBeGreaterThan(easier.prize.amount);
    expect(harder.traits.filter((name) => !easier.traits.includes(name))).toHaveLength(1);
  }
});

test("after a sea come a refit and a course, and a sixth refit replaces one", () => {
  let patrol = cleared(startPatrol(setupOf(3)));
  const take = (more) => ({ type: "take", refit: offerOf(patrol)[0], ...more });
  const other = REFIT_NAMES.find((name) => !offerOf(patrol).includes(name));
  expect(
    [{ type: "sail", course: 0 }, take({ refit: other }), take({ drop: other })].map((action) =>
      refusalOf(patrol, action),
    ),
  ).toEqual(["wrongStage", "notOffered", "notHeld"]);
  const skipped = after(patrol, { type: "skip" }, { type: "sail", course: 1 });
  expect([skipped.refits, skipped.tally, skipped.sea.course]).toEqual([
    [],
    patrol.tally,
    nextCourses(patrol)[1],
  ]);
  for (let slot = 0; slot < SLOTS; slot++) {
    if (slot > 0) expect(refusalOf(patrol, take({ drop: patrol.refits[0] }))).toBe("slotFree");
    patrol = cleared(after(patrol, take(), { type: "sail", course: 0 }));
  }
  expect(refusalOf(patrol, take())).toBe("slotsFull");
  expect(after(patrol, take({ drop: patrol.refits[1] })).refits).toEqual(patrol.refits.with(1, take().refit));
});

test("each grade adds one hardship to those before it", () => {
  const features = range(1, GRADES).map((grade) => {
    const patrol = startPatrol(setupOf(5, grade));
    const courses = everyCourse(patrol);
    return [
      mostHull(patrol),
      cleared({ ...patrol, tally: { ...patrol.tally, hull: 1 } }).tally.hull,
      ...[courses[0], courses[2]].map(
        ({ variant, traits }) => variant.fleet.length - traits.includes("pack"),
      ),
      courses[0].traits,
    ].map(String);
  });
  const changed = features.slice(1).map((now, i) => now.filter((each, k) => each !== features[i][k]).length);
  expect(changed).toEqual([1, 1, 1, 1, 1]);
});

test("each later ship has its own first refit, and pays for it in hull", () => {
  const [first, ...later] = VESSELS.map((vessel) => startPatrol({ ...setupOf(1), vessel }));
  expect([first.refits, new Set(later.flatMap(({ refits }) => refits)).size]).toEqual([[], 3]);
  for (const { tally } of later) expect(tally.hull).toBeLessThan(first.tally.hull);
});
