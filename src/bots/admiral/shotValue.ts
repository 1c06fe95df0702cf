import { columnOf, rowOf, SHIPS, SIZE, SQUARES } from "../../engine";
import { CELLS } from "../../odds/placements";
import type { Prospects, Unhit } from "./prospects";
import type { Weights } from "./weights";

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
function rates({ unhit }: Prospects, weights: Weights): readonly (readonly number[])[] {
  const destroyer = unhit[DESTROYER]!;
  const checkerboard = nearestDone(CHECKERBOARDS, [destroyer]);
  const thirds = nearestDone(THIRDS, unhit.toSpliced(DESTROYER, 1));
  const thirdsBonus = weights.thirdsBonus ** (1 - destroyer.chance);
  return unhit.map(({ onSquare, chance }, ship) => {
    const value =
      chance > 0 ? weights.unhitValue[ship]! * (chance / Math.max(...onSquare)) ** weights.elusiveness : 0;
    return SQUARES.map(
      (_, cell) =>
        value *
        (checkerboard[cell] ? weights.checkerboardBonus[ship]! : 1) *
        (thirds[cell] ? thirdsBonus : 1),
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

/**
 * By square, what a shot there is worth. The likeliest square is not quite the best: a shot is worth the searching
 * that it saves, and it saves most on whatever would otherwise be found last.
 */
export function shotValues(prospects: Prospects, weights: Weights): readonly number[] {
  const { wounded, unhit, onSpot } = prospects;
  const byShip = rates(prospects, weights);
  const finding = (chances: readonly Float64Array[]): readonly number[] =>
    SQUARES.map((_, cell) =>
      byShip.reduce((sum, rate, ship) => sum + rate[cell]! * chances[ship]![cell]!, 0),
    );

  const rough = finding(unhit.map(({ onSquare }) => onSquare));
  const best = Math.max(...rough) || 1;
  const spared = rough.map((value) => Math.exp((-weights.crowding * value) / best));
  const toFind = unhit.reduce((sum, { chance }) => sum + chance, 0);
  const finishing = weights.woundedValue / Math.max(0.5, toFind) ** weights.woundedDiscount;
  return finding(unhit.map((ship) => overlooked(ship, onSpot, spared))).map(
    (value, cell) => value + finishing * wounded[cell]!,
  );
}
