import { isHit, type PlacedShip, type Square, shotAt } from "../../../engine";
import { echoesOf } from "./knowledge";
import { mostHull, type Patrol } from "./patrol";
import { type Change, type Occasion, REFIT_NAMES, REFITS, type RefitName } from "./refits";
import { chartOf, eventsIn, missesIn, type Tally, traitsInForce, wrongPlotsIn } from "./sea";
import { TRAITS } from "./traits";
import { hardshipAt, type PrizeKind, SEAS } from "./tuning";

/** What a move comes to, and the refits that altered it. */
export interface Outcome {
  readonly change: Change;
  readonly acted: readonly RefitName[];
}

type Standing = Pick<Patrol, "tuning" | "grade" | "tally" | "sea">;
type Without<Union, Key extends string> = Union extends unknown ? Omit<Union, Key> : never;

const NO_CHANGE: Change = { hull: 0, points: 0, multiplier: 0 };

/** An outcome that no refit may alter. */
export const fixed = (change: Partial<Change>): Outcome => ({
  change: { ...NO_CHANGE, ...change },
  acted: [],
});

function refitted(
  { tuning, tally, sea }: Standing,
  occasion: Without<Occasion, "hull">,
  base: Partial<Change>,
): Outcome {
  return REFIT_NAMES.filter((name) => sea.refits.includes(name)).reduce((sofar: Outcome, name) => {
    const { change, acted } = sofar;
    const next = {
      ...change,
      ...REFITS[name].adjust?.(change, { ...occasion, hull: tally.hull }, tuning.refits[name] ?? 0),
    };
    const isSame =
      next.hull === change.hull && next.points === change.points && next.multiplier === change.multiplier;
    return isSame ? sofar : { change: next, acted: [...acted, name] };
  }, fixed(base));
}

/** What a miss costs before any refit. */
const missCost = ({ tuning, sea }: Pick<Standing, "tuning" | "sea">): number =>
  traitsInForce(sea).reduce(
    (cost, name) => cost * (TRAITS[name].raisesMissCost ? (tuning.traits[name] ?? 1) : 1),
    tuning.missCost,
  );

export const missOutcome = (patrol: Standing, echo: number | undefined): Outcome =>
  refitted(patrol, { kind: "miss", echo, misses: missesIn(patrol.sea) }, { hull: -missCost(patrol) });

export function hitOutcome(patrol: Standing, square: Square): Outcome {
  const { sea, tuning } = patrol;
  const diamonds = echoesOf(sea).filter(({ diamond }) => diamond.includes(square)).length;
  const shots = eventsIn(sea, "shot");
  const streak = shots.length - 1 - shots.findLastIndex((shot) => !isHit(shot));
  return refitted(patrol, { kind: "hit", diamonds, streak }, { points: tuning.hitPoints });
}

export function rightPlotOutcome(patrol: Standing, { squares }: PlacedShip): Outcome {
  const unhit = squares.filter((square) => !shotAt(chartOf(patrol.sea), square)).length;
  return refitted(
    patrol,
    { kind: "rightPlot", unhit, length: squares.length },
    { points: patrol.tuning.hitPoints * unhit ** 2, multiplier: Math.max(0, unhit - 1) },
  );
}

export function wrongPlotOutcome(patrol: Standing): Outcome {
  const { tuning, tally, sea } = patrol;
  return refitted(
    patrol,
    { kind: "wrongPlot", wrongPlots: wrongPlotsIn(sea).length },
    {
      hull: -tuning.wrongPlotCost,
      multiplier: Math.max(1, Math.floor(tally.multiplier / 2)) - tally.multiplier,
    },
  );
}

export const prizeOf = ({ sea }: Pick<Standing, "sea">, kind: PrizeKind): number =>
  sea.course.prize?.kind === kind ? sea.course.prize.amount : 0;

export function clearedOutcome(patrol: Standing, underPar: number): Outcome {
  const { tuning, grade, sea } = patrol;
  const repair =
    tuning.repair -
    hardshipAt(tuning, grade, "lessRepair") +
    prizeOf(patrol, "repair") +
    prizeOf(patrol, "hull");
  return refitted(
    patrol,
    { kind: "cleared", underPar },
    {
      hull: sea.course.sea < SEAS ? repair : 0,
      points: tuning.parPoints * underPar + prizeOf(patrol, "bounty"),
      multiplier: prizeOf(patrol, "multiplier"),
    },
  );
}

/** What the misses to spare added to a cleared sea's score, with any refit's doubling. */
export function parBonusOf(patrol: Standing): number {
  const tally = patrol.sea.log.at(-1)?.before ?? patrol.tally;
  const points = (underPar: number): number => clearedOutcome({ ...patrol, tally }, underPar).change.points;
  return (points(Math.max(0, patrol.sea.course.par - missesIn(patrol.sea))) - points(0)) * tally.multiplier;
}

export function tallyAfter(patrol: Patrol, { change }: Outcome): Tally {
  const { hull, score, multiplier } = patrol.tally;
  return {
    hull: Math.max(0, Math.min(mostHull(patrol), hull + change.hull)),
    score: score + change.points * multiplier,
    multiplier: multiplier + change.multiplier,
  };
}
