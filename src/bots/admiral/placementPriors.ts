import { type Habit, LENGTHS, SIZE, SQUARES } from "../../engine";
import { BOXES, type Box, CELLS, FIRST_SPOT, SPOTS } from "../../odds/placements";

/** Where a player likes to put ships, as a weight for each spot. */
export interface PlacementPrior {
  readonly habit: Habit | undefined;
  /** Its share of strangers, before anything is known of them. */
  readonly prior: number;
  /** `past` is the spots of the fleets seen so far, oldest first. */
  readonly weights: (past: readonly (readonly number[])[]) => Float64Array;
}

const LAST = SIZE - 1;
/** The weight of a spot that breaks a habit: nobody keeps one perfectly. */
const LAPSE = 0.004;

function fixed(
  habit: Habit | undefined,
  prior: number,
  keeps: (box: Box, spot: number) => boolean,
  lapse = LAPSE,
): PlacementPrior {
  const weights = Float64Array.from(BOXES, (box, spot) => (keeps(box, spot) ? 1 : lapse));
  return { habit, prior, weights: () => weights };
}

const alongRim = ({ left, top, right, bottom }: Box): boolean =>
  right === 0 || bottom === 0 || left === LAST || top === LAST;
const reachesRim = ({ left, top, right, bottom }: Box): boolean =>
  left === 0 || top === 0 || right === LAST || bottom === LAST;
const inCorner = ({ left, top, right, bottom }: Box): boolean =>
  (left === 0 || right === LAST) && (top === 0 || bottom === LAST);
const isDestroyer = (spot: number): boolean => SPOTS[spot]?.ship === "destroyer";

/** Any region or direction at all: the squares that past fleets lay on and beside, and the way that they ran. */
function haunts(past: readonly (readonly number[])[]): Float64Array {
  const spots = past.flat();
  const visits = SQUARES.map(() => 0.5);
  for (const cell of spots.flatMap((spot) => CELLS[spot]!)) {
    visits[cell]! += 0.6;
    const beside = [
      cell - SIZE,
      cell + SIZE,
      ...(cell % SIZE > 0 ? [cell - 1] : []),
      ...(cell % SIZE < LAST ? [cell + 1] : []),
    ];
    for (const next of beside) if (next in visits) visits[next]! += 0.1;
  }
  const across =
    (spots.filter((spot) => SPOTS[spot]?.direction === "across").length + 3) / (spots.length + 6);
  return Float64Array.from(CELLS, (cells, spot) => {
    const liking = cells.reduce((product, cell) => product * visits[cell]!, 1) ** (1.3 / cells.length);
    return liking * (SPOTS[spot]?.direction === "across" ? across : 1 - across);
  });
}

/** Each ship where one of its length has been before, or a square from there. Recent games count most. */
function repeats(past: readonly (readonly number[])[]): Float64Array {
  const weights = new Float64Array(SPOTS.length).fill(0.0015);
  past.forEach((fleet, game) => {
    const recency = 0.85 ** (past.length - 1 - game);
    fleet.forEach((was, ship) => {
      const old = BOXES[was]!;
      fleet.forEach((peer, alike) => {
        if (LENGTHS[SPOTS[peer]!.ship] !== LENGTHS[SPOTS[was]!.ship]) return;
        for (let spot = FIRST_SPOT[alike]!; spot < FIRST_SPOT[alike + 1]!; spot++) {
          const shift = Math.max(
            Math.abs(BOXES[spot]!.left - old.left),
            Math.abs(BOXES[spot]!.top - old.top),
          );
          const isParallel = SPOTS[spot]!.direction === SPOTS[was]!.direction;
          if (isParallel && shift <= 1)
            weights[spot]! += recency * (shift === 0 ? 0.6 : 0.04) * (alike === ship ? 1 : 0.3);
        }
      });
    });
  });
  return weights;
}

/** The first is no prior at all. The last two are learned, and so cover habits that nobody listed. */
export const PLACEMENT_PRIORS: readonly PlacementPrior[] = [
  fixed(undefined, 0.92, () => true),
  fixed("edges", 0.04, alongRim),
  fixed("edges", 0.004, reachesRim, 0.15),
  fixed("middle", 0.003, (box) => !reachesRim(box), 0.03),
  fixed("left", 0.001, ({ right }) => right < SIZE / 2),
  fixed("right", 0.001, ({ left }) => left >= SIZE / 2),
  fixed("top", 0.001, ({ bottom }) => bottom < SIZE / 2),
  fixed("bottom", 0.001, ({ top }) => top >= SIZE / 2),
  fixed("across", 0.004, ({ top, bottom }) => top === bottom, 0.02),
  fixed("down", 0.004, ({ left, right }) => left === right, 0.02),
  fixed("corner", 0.004, (box, spot) => !isDestroyer(spot) || inCorner(box)),
  { habit: "haunts", prior: 0.004, weights: haunts },
  { habit: "repeat", prior: 0.005, weights: repeats },
];

/** How a player feels about ships that touch. Any of these can go with any prior. */
export const SPACINGS: readonly {
  readonly habit: Habit | undefined;
  readonly prior: number;
  readonly touching: number;
}[] = [
  { habit: undefined, prior: 0.915, touching: 1 },
  { habit: "apart", prior: 0.07, touching: 0.01 },
  { habit: "together", prior: 0.015, touching: 4 },
];
