import type { Board } from "./board";
import { type Chart, isHit, type Shot } from "./chart";
import { echoesIn } from "./echoes";
import { type Draft, shipsIn } from "./fleet";
import type { Ship } from "./ship";
import type { Square } from "./square";

/** All that is known of a fleet besides hits and misses: how many ship squares lie among some squares. */
export interface Clue {
  readonly squares: readonly Square[];
  /** The ships that it speaks of, twins included. All, unless it says. */
  readonly ships?: readonly Ship[];
  /** The bounds hold for each of those ships alone, and not for their sum. */
  readonly ofEach?: true;
  readonly least: number;
  readonly most: number;
}

/** A chart with no echoes, and the clues that still say something. */
export interface Settled {
  readonly chart: Chart;
  readonly clues: readonly Clue[];
}

export function holds({ squares, ships, ofEach, least, most }: Clue, fleet: Draft): boolean {
  const counts = shipsIn(fleet)
    .filter(({ ship }) => ships?.includes(ship) ?? true)
    .map((ship) => ship.squares.filter((square) => squares.includes(square)).length);
  return (ofEach ? counts : [counts.reduce((sum, count) => sum + count, 0)]).every(
    (count) => count >= least && count <= most,
  );
}

/** Whether it counts every ship square alike, so that any hit among its squares counts towards it. */
const isOfAllShips = ({ ships, ofEach }: Clue): boolean => !ships && !ofEach;

/** Whether no fleet at all could satisfy a settled clue. */
export const isBroken = ({ squares, least, most }: Clue): boolean => most < 0 || least > squares.length;

const missAt = (square: Square): Shot => ({ square, answer: { kind: "miss" } });

/** An echo is two clues: no ship square that was unhit is nearer, and at least one is just that far. */
const echoClues = (chart: Chart, board: Board): readonly Clue[] =>
  echoesIn(chart, board).flatMap(({ nearer, ring }) => [
    { squares: nearer, least: 0, most: 0 },
    { squares: ring, least: 1, most: ring.length },
  ]);

/**
 * The same knowledge in its simplest form. Echoes become clues, and squares that a clue proves empty are charted as
 * misses. A clue of all ships keeps only its unexplored squares, and the ship squares still to be found among them.
 */
export function settleClues(shots: Chart, given: readonly Clue[], board: Board): Settled {
  const all = [...given, ...echoClues(shots, board)];
  if (all.length === 0) return { chart: shots, clues: [] };
  const hits = new Set(shots.filter(isHit).map(({ square }) => square));
  const fired = new Set(shots.map(({ square }) => square));
  const left = all.map((clue) => {
    if (!isOfAllShips(clue)) return clue;
    const squares = clue.squares.filter((square) => !hits.has(square));
    const found = clue.squares.length - squares.length;
    return { squares, least: Math.max(0, clue.least - found), most: clue.most - found };
  });
  const water = new Set(
    left
      .flatMap((clue) => (isOfAllShips(clue) && clue.most === 0 ? clue.squares : []))
      .filter((square) => !fired.has(square)),
  );
  const isWater = (square: Square): boolean => water.has(square) || (fired.has(square) && !hits.has(square));
  return {
    chart: [...shots.map((shot) => (isHit(shot) ? shot : missAt(shot.square))), ...[...water].map(missAt)],
    clues: left
      .map((clue) => ({ ...clue, squares: clue.squares.filter((square) => !isWater(square)) }))
      .filter(({ squares, least, most }) => least > 0 || most < squares.length),
  };
}
