import { cached, type Habit, type Variant, variantKey } from "../../engine";
import { type Box, tablesFor } from "../../odds/placements";
import type { Prior } from "../bot";
import { haunts, type Past, repeats, shipByShip, type Trait } from "./learnedWeights";
import { likingFor } from "./people";

/** Where a player likes to put ships, as a weight for each placement. */
export interface PlacementPrior {
  readonly habit: Habit | undefined;
  /** Its share of strangers, before anything is known of them. */
  readonly share: Readonly<Record<Prior, number>>;
  readonly weights: (past: Past) => Float64Array;
}

/** The weight of a placement that breaks a habit: nobody keeps one perfectly. */
const LAPSE = 0.004;

const HALVES = ["left", "right", "top", "bottom"] as const;
const WAYS = ["across", "down"] as const;

type Region =
  | "anywhere"
  | "alongRim"
  | "nearRim"
  | "reachingRim"
  | "middle"
  | "corner"
  | (typeof HALVES | typeof WAYS)[number];

function regionsOf(variant: Variant): Readonly<Record<Region, Float64Array>> {
  const { boxes } = tablesFor(variant);
  const { columns, rows } = variant;
  const where = (keeps: (box: Box) => boolean, lapse = LAPSE): Float64Array =>
    Float64Array.from(boxes, (box) => (keeps(box) ? 1 : lapse));
  const atSide = ({ left, right }: Box): boolean => left === 0 || right === columns - 1;
  const atEnd = ({ top, bottom }: Box): boolean => top === 0 || bottom === rows - 1;
  return {
    anywhere: where(() => true),
    alongRim: where(
      (box) => (atSide(box) && box.left === box.right) || (atEnd(box) && box.top === box.bottom),
    ),
    nearRim: where((box) => atSide(box) || atEnd(box), 0.15),
    reachingRim: where((box) => atSide(box) || atEnd(box)),
    middle: where((box) => !atSide(box) && !atEnd(box), 0.03),
    corner: where((box) => atSide(box) && atEnd(box)),
    left: where(({ right }) => right < columns / 2),
    right: where(({ left }) => left + 1 > columns / 2),
    top: where(({ bottom }) => bottom < rows / 2),
    bottom: where(({ top }) => top + 1 > rows / 2),
    across: where(({ top, bottom }) => top === bottom, 0.02),
    down: where(({ left, right }) => left === right, 0.02),
  };
}

/** The first is no habit at all. The last three are learned, and so cover habits that nobody listed. */
export const placementPriorsFor = cached(variantKey, (variant: Variant): readonly PlacementPrior[] => {
  const tables = tablesFor(variant);
  const regions = regionsOf(variant);
  const learned = (
    habit: Habit | undefined,
    weights: PlacementPrior["weights"],
    uniform: number,
    people = uniform,
  ): PlacementPrior => ({
    habit,
    share: { people, uniform },
    weights,
  });
  const fixed = (
    habit: Habit | undefined,
    weights: Float64Array,
    uniform: number,
    people = uniform,
  ): PlacementPrior => learned(habit, () => weights, uniform, people);

  const likeMostPeople = Float64Array.from(tables.placements, ({ squares }) =>
    squares.reduce((product, square) => product * likingFor(square, variant), 1),
  );
  const smallestInCorner = regions.corner.map((weight, i) =>
    tables.placements[i]!.ship === variant.fleet.at(-1) ? weight : 1,
  );
  const traits: readonly Trait[] = [
    { share: 0.69, weights: regions.anywhere },
    { share: 0.12, weights: regions.alongRim },
    { share: 0.04, weights: regions.reachingRim },
    { share: 0.03, weights: regions.corner },
    { share: 0.03, weights: regions.middle },
    ...[...HALVES, ...WAYS].map((name) => ({ share: 0.015, weights: regions[name] })),
  ];
  return [
    fixed(undefined, regions.anywhere, 0.9, 0.68),
    fixed(undefined, likeMostPeople, 0.002, 0.2),
    fixed("edges", regions.alongRim, 0.04),
    fixed("edges", regions.nearRim, 0.004),
    fixed("middle", regions.middle, 0.003),
    ...HALVES.map((half) => fixed(half, regions[half], 0.001)),
    ...WAYS.map((way) => fixed(way, regions[way], 0.004)),
    fixed("corner", smallestInCorner, 0.004, 0.02),
    learned("haunts", (past) => haunts(tables, past), 0.004),
    learned("repeat", (past) => repeats(tables, past), 0.005),
    learned("byShip", (past) => shipByShip(tables, traits, past), 0.012),
  ];
});

/** How a player feels about ships that touch. Any of these can go with any prior. */
export const FEELINGS: readonly {
  readonly habit: Habit | undefined;
  readonly share: number;
  readonly touching: number;
}[] = [
  { habit: undefined, share: 0.908, touching: 1 },
  { habit: "apart", share: 0.07, touching: 0.01 },
  { habit: "together", share: 0.022, touching: 4 },
];
