import {
  type BoardSize,
  cached,
  columnOf,
  LENGTHS,
  MOST_SIDE,
  rowOf,
  SHIPS,
  type Spacing,
  squaresOn,
} from "../../engine";
import type { Prospects, Unhit } from "./prospects";
import type { Weights } from "./weights";

type Lattice = readonly boolean[];

/** Diagonals two and three apart, which no ship of that length can slip between. */
const latticesOn = cached(
  ({ columns, rows }: BoardSize) => `${columns}x${rows}`,
  (board) => {
    const diagonals = (gap: number, slope: number): readonly Lattice[] =>
      Array.from({ length: gap }, (_, offset) =>
        squaresOn(board).map(
          (square) => (MOST_SIDE + columnOf(square) + slope * rowOf(square)) % gap === offset,
        ),
      );
    return { checkerboards: diagonals(2, 1), thirds: [...diagonals(3, 1), ...diagonals(3, -1)] };
  },
);

/** The lattice with the fewest squares left where these ships could lie; none, while all are alike. */
function nearestDone(choices: readonly Lattice[], ships: readonly Unhit[]): Lattice {
  const open = [...choices[0]!.keys()].filter((cell) => ships.some(({ onSquare }) => onSquare[cell]! > 1e-4));
  const left = choices.map((lattice) => open.filter((cell) => lattice[cell]).length);
  const fewest = Math.min(...left);
  return fewest < Math.max(...left) ? choices[left.indexOf(fewest)]! : [];
}

const countOf = (ships: readonly Unhit[]): number => ships.reduce((sum, { count }) => sum + count, 0);

/** By ship and square, what a unit of chance of finding it there is worth. */
function rates({ tables, unhit }: Prospects, weights: Weights): readonly Float64Array[] {
  const lattices = latticesOn(tables.variant);
  const destroyers = unhit.filter(({ ship }) => ship === "destroyer");
  const checkerboard = nearestDone(lattices.checkerboards, destroyers);
  const thirds = nearestDone(
    lattices.thirds,
    unhit.filter(({ ship }) => LENGTHS[ship] > 2),
  );
  const thirdsBonus = weights.thirdsBonus ** Math.max(0, 1 - countOf(destroyers));
  return unhit.map(({ ship, onSquare, count }) => {
    const kind = SHIPS.indexOf(ship);
    const value =
      count > 0 ? weights.unhitValue[kind]! * (count / Math.max(...onSquare)) ** weights.elusiveness : 0;
    return onSquare.map(
      (_, cell) =>
        value *
        (checkerboard[cell] ? weights.checkerboardBonus[kind]! : 1) *
        (thirds[cell] ? thirdsBonus : 1),
    );
  });
}

/** A ship's chances by square, shifted towards the placements whose other squares are `spared` by later shots. */
function overlooked(
  { placements, onSquare }: Unhit,
  { tables, onPlacement }: Prospects,
  spared: Float64Array,
): Float64Array {
  const shifted = new Float64Array(onSquare.length);
  let [before, after] = [0, 0];
  for (const placement of placements) {
    const cells = tables.cells[placement]!;
    let weight = onPlacement[placement]!;
    for (const cell of cells) weight *= spared[cell]!;
    for (const cell of cells) shifted[cell]! += weight / spared[cell]!;
  }
  for (let cell = 0; cell < shifted.length; cell++) {
    before += onSquare[cell]!;
    after += shifted[cell]!;
  }
  return after > 0 ? shifted.map((weight) => (weight * before) / after) : shifted;
}

/** By square, how many unhit ships are expected to lie beside it. */
function neighbours({ tables, unhit, onPlacement }: Prospects): Float64Array {
  const { columns, rows } = tables.variant;
  const beside = new Float64Array(tables.cellCount);
  for (const placement of unhit.flatMap(({ placements }) => placements)) {
    const { left, top, right, bottom } = tables.boxes[placement]!;
    const chance = onPlacement[placement]!;
    for (let y = Math.max(0, top - 1); y < Math.min(rows, bottom + 2); y++)
      for (let x = Math.max(0, left - 1); x < Math.min(columns, right + 2); x++)
        beside[y * columns + x]! += chance;
    for (const cell of tables.cells[placement]!) beside[cell]! -= chance;
  }
  return beside;
}

/**
 * By square, what a shot there is worth. The likeliest square is not quite the best: a shot is worth the searching
 * that it saves, and it saves most on whatever would otherwise be found last.
 */
export function shotValues(prospects: Prospects, spacing: Spacing, weights: Weights): Float64Array {
  const { wounded, unhit } = prospects;
  const byShip = rates(prospects, weights);
  const finding = (chances: readonly Float64Array[]): Float64Array =>
    wounded.map((_, cell) =>
      byShip.reduce((sum, rate, ship) => sum + rate[cell]! * chances[ship]![cell]!, 0),
    );

  const rough = finding(unhit.map(({ onSquare }) => onSquare));
  const best = Math.max(...rough) || 1;
  const spared = rough.map((value) => Math.exp((-weights.crowding * value) / best));
  const finishing = weights.woundedValue / Math.max(0.5, countOf(unhit)) ** weights.woundedDiscount;
  const values = finding(unhit.map((ship) => overlooked(ship, prospects, spared))).map(
    (value, cell) => value + finishing * wounded[cell]!,
  );
  if (spacing === "touch" || !unhit.some(({ ship, count }) => ship === "gunboat" && count > 0)) return values;
  // Finding Gunboats takes a shot at nearly all open water, so the only wasted miss is one that a wreck would have cleared.
  const beside = neighbours(prospects);
  return values.map((value, cell) => value * Math.exp(-weights.marginCost * beside[cell]!));
}
