import {
  branch,
  type Clue,
  DIRECTIONS,
  type Fleet,
  type FleetRules,
  fleetOf,
  holds,
  LENGTHS,
  type Pair,
  type PlacedShip,
  pick,
  type Random,
  randomFleet,
  type Ship,
  type Square,
  STEPS,
  seeded,
  shipsIn,
  squaresOn,
  stepFrom,
  type Variant,
} from "../../../engine";
import { MINES, TRAIT_NAMES, TRAITS, type TraitName } from "./traits";
import { hardshipAt, PRIZES, type PrizeKind, SEAS, type Tuning, type Vessel } from "./tuning";

/** All that is fixed before the first shot. */
export interface Setup {
  readonly seed: number;
  readonly grade: number;
  readonly vessel: Vessel;
  readonly tuning: Tuning;
}

/** One way to sail a sea. The player is shown all of it. */
export interface Course {
  /** From 1. */
  readonly sea: number;
  readonly isHard: boolean;
  /** Its fleet is the ships to sink, without the mines. */
  readonly variant: Variant;
  readonly mines: number;
  /** A flagship's own trait comes first. */
  readonly traits: readonly TraitName[];
  /** Which flagship's sea it is, from 0. */
  readonly flagship: number | undefined;
  readonly par: number;
  readonly prize: { readonly kind: PrizeKind; readonly amount: number } | undefined;
}

/** To the engine, a mine is a ship of one square. */
export const MINE: Ship = "gunboat";

/** The chance that the easier course has a mild trait. */
const MILD_CHANCE = 0.6;
const FLEET_TRIES = 200;

/** An order that depends on nothing but the seed, the path and each name. */
export const shuffled = <T extends string>(
  names: readonly T[],
  seed: number,
  ...path: readonly (string | number)[]
): readonly T[] => {
  const stream = branch(seed, ...path);
  return names
    .map((name) => ({ name, rank: branch(stream, name) }))
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ name }) => name);
};

function traitsOf({ seed, grade, tuning }: Setup, sea: number, isHard: boolean): readonly TraitName[] {
  if (sea === 1) return [];
  const own = tuning.seas[sea - 1]?.flagship;
  const order = shuffled(TRAIT_NAMES, seed, "traits", sea).filter(
    (name) => name in tuning.traits && name !== own,
  );
  const [hard, mild] = [
    order.filter((name) => TRAITS[name].isHard),
    order.filter((name) => !TRAITS[name].isHard),
  ];
  const extra = isHard ? hard.slice(0, 1) : [];
  if (own) return [own, ...extra];
  if (hardshipAt(tuning, grade, "roughSeas") > 0) return [...extra, ...hard.slice(1, 2)];
  return isHard || seeded(branch(seed, "mild", sea))() >= MILD_CHANCE ? extra : mild.slice(0, 1);
}

/** Islands of two squares, clear of the edge, so that every fleet still fits. */
function landOf(squares: number, side: number, random: Random): readonly Square[] {
  const board = { columns: side, rows: side };
  const inner = squaresOn({ columns: side - 3, rows: side - 3 }).flatMap(
    (square) => stepFrom(square, [1, 1]) ?? [],
  );
  const land = Array.from({ length: Math.ceil(squares / 2) }, () => pick(inner, random)).flatMap((square) => [
    square,
    stepFrom(square, STEPS[pick(DIRECTIONS, random)]),
  ]);
  return squaresOn(board).filter((square) => land.includes(square));
}

function courseOf(setup: Setup, sea: number, isHard: boolean): Course {
  const { seed, grade, tuning } = setup;
  const plan = tuning.seas[sea - 1];
  if (!plan) throw new RangeError(`There is no sea ${sea}.`);
  const traits = traitsOf(setup, sea, isHard);
  const added = (what: string): number =>
    traits.reduce((sum, name) => sum + (TRAITS[name].adds === what ? (tuning.traits[name] ?? 0) : 0), 0);
  const destroyers =
    added("destroyers") + (sea > 1 ? hardshipAt(tuning, grade, plan.flagship ? "escorts" : "stragglers") : 0);
  // After the last sea, only points are worth anything.
  const kind = sea === SEAS ? "bounty" : pick(PRIZES, seeded(branch(seed, "prize", sea)));
  return {
    sea,
    isHard,
    variant: {
      columns: plan.side,
      rows: plan.side,
      land: landOf(added("land"), plan.side, seeded(branch(seed, "land", sea))),
      fleet: fleetOf([...plan.lengths, ...Array.from({ length: destroyers }, () => LENGTHS.destroyer)]),
    },
    mines: added("mines") > 0 ? MINES : 0,
    traits,
    flagship: plan.flagship && tuning.seas.slice(0, sea - 1).filter(({ flagship }) => flagship).length,
    par: plan.par + 2 * destroyers,
    prize: sea === 1 ? undefined : { kind, amount: tuning.prizes[kind][isHard ? 1 : 0] },
  };
}

export const firstCourse = (setup: Setup): Course => courseOf(setup, 1, false);

/** The easier first. */
export const coursesTo = (setup: Setup, sea: number): Pair<Course> => [
  courseOf(setup, sea, false),
  courseOf(setup, sea, true),
];

/** The rules of all that hides in a sea, mines included. */
export const hiddenRules = ({ variant, mines }: Course): FleetRules => ({
  ...variant,
  fleet: [...variant.fleet, ...Array.from({ length: mines }, () => MINE)],
  spacing: "touch",
  reveal: "sunk",
  miss: "plain",
});

/** What a course's traits say about how its ships lie. */
export const lieOf = ({ traits, variant }: Course): readonly Clue[] =>
  traits.flatMap((name) => TRAITS[name].lie?.(variant) ?? []);

/** Uniform over the fleets that the course allows. It depends on nothing that the player has done. */
export function fleetFor({ seed }: Setup, course: Course): Fleet {
  const [rules, lie] = [hiddenRules(course), lieOf(course)];
  const random = seeded(branch(seed, "fleet", course.sea, Number(course.isHard)));
  const isAllowed = (ship: PlacedShip): boolean => lie.every((clue) => holds(clue, { [ship.ship]: ship }));
  for (let tries = 0; tries < FLEET_TRIES; tries++) {
    const fleet = randomFleet(random, rules, (ship) => (isAllowed(ship) ? 1 : 0.001));
    if (shipsIn(fleet).every(isAllowed)) return fleet;
  }
  throw new Error("No fleet fits this course.");
}
