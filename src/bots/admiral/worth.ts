import { columnOf, rowOf, SHIPS, SIZE, SQUARES } from "../../engine";
import { CELLS } from "../odds/atlas";
import type { Prospects, Unhit } from "./prospects";

// The likeliest square is not quite the best. A shot is worth the searching that it saves, and it saves most on
// whatever would otherwise be found last. These weights were fitted together on uniform fleets.
const WOUNDED_WORTH = 0.88;
/** A wounded ship will be sunk cheaply anyway, so it counts for less the more ships are still to be found. */
const WOUNDED_DISCOUNT = 0.2;
const UNHIT_WORTH = [0.29, 0.36, 0.42, 0.42, 0.54] as const;
/** A ship counts for more the less likely even its likeliest square is. */
const ELUSIVENESS = 1 / 3;
/** How much less a spot counts for each good square in it that a later shot may take. */
const CROWDING = 0.2;
const CHECKERBOARD_BONUS = [1.38, 1.38, 1.38, 1.38, 1.8] as const;
const THIRDS_BONUS = 1.12;

const DESTROYER = SHIPS.indexOf("destroyer");

/** Diagonals `gap` apart, which no ship of that length can slip between. */
function lattices(gap: number, slopes: readonly number[]): readonly (readonly boolean[])[] {
  return slopes.flatMap((slope) =>
    Array.from({ length: gap }, (_, offset) =>
      SQUARES.map((square) => (SIZE + columnOf(square) + slope * rowOf(square)) % gap === offset),
    ),
  );
}

const CHECKERBOARDS = lattices(2, [1]);
const THIRDS = lattices(3, [1, -1]);

/** The lattice with the fewest squares left where these ships could lie; none, while all are alike. */
function nearestDone(choices: typeof THIRDS, ships: readonly Unhit[]): readonly boolean[] {
  const open = [...SQUARES.keys()].filter((cell) => ships.some(({ onSquare }) => onSquare[cell]! > 1e-4));
  const left = choices.map((lattice) => open.filter((cell) => lattice[cell]).length);
  const fewest = Math.min(...left);
  return fewest < Math.max(...left) ? choices[left.indexOf(fewest)]! : [];
}

/** By ship and square, what a unit of chance of finding it there is worth. */
function rates({ unhit }: Prospects): readonly (readonly number[])[] {
  const destroyer = unhit[DESTROYER]!;
  const checkerboard = nearestDone(CHECKERBOARDS, [destroyer]);
  const thirds = nearestDone(THIRDS, unhit.toSpliced(DESTROYER, 1));
  const thirdsBonus = THIRDS_BONUS ** (1 - destroyer.chance);
  return unhit.map(({ onSquare, chance }, ship) => {
    const worth = chance > 0 ? UNHIT_WORTH[ship]! * (chance / Math.max(...onSquare)) ** ELUSIVENESS : 0;
    return SQUARES.map(
      (_, cell) =>
        worth * (checkerboard[cell] ? CHECKERBOARD_BONUS[ship]! : 1) * (thirds[cell] ? thirdsBonus : 1),
    );
  });
}

/** A ship's chances by square, shifted towards the spots whose other squares are `spared` by later shots. */
function overlooked(
  { spots, onSquare }: Unhit,
  onSpot: Float64Array,
  spared: readonly number[],
): Float64Array {
  const shifted = new Float64Array(SQUARES.length);
  let [before, after] = [0, 0];
  for (const spot of spots) {
    let weight = onSpot[spot]!;
    for (const cell of CELLS[spot]!) weight *= spared[cell]!;
    for (const cell of CELLS[spot]!) shifted[cell]! += weight / spared[cell]!;
  }
  for (let cell = 0; cell < shifted.length; cell++) {
    before += onSquare[cell]!;
    after += shifted[cell]!;
  }
  return after > 0 ? shifted.map((weight) => (weight * before) / after) : shifted;
}

/** By square, what a shot there is worth. */
export function worthOf(prospects: Prospects): readonly number[] {
  const { wounded, unhit, onSpot } = prospects;
  const byShip = rates(prospects);
  const finding = (chances: readonly Float64Array[]): readonly number[] =>
    SQUARES.map((_, cell) =>
      byShip.reduce((sum, rate, ship) => sum + rate[cell]! * chances[ship]![cell]!, 0),
    );

  const rough = finding(unhit.map(({ onSquare }) => onSquare));
  const best = Math.max(...rough) || 1;
  const spared = rough.map((worth) => Math.exp((-CROWDING * worth) / best));
  const toFind = unhit.reduce((sum, { chance }) => sum + chance, 0);
  const finishing = WOUNDED_WORTH / Math.max(0.5, toFind) ** WOUNDED_DISCOUNT;
  return finding(unhit.map((ship) => overlooked(ship, onSpot, spared))).map(
    (worth, cell) => worth + finishing * wounded[cell]!,
  );
}
