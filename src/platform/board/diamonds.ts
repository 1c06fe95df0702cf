import { type BoardSize, columnOf, echoOf, isHit, rowOf, SIDES, type Square } from "../../engine";
import type { Point } from "../layout";
import type { Waters } from "./waters";

/**
 * Which of `count` looks each echo has. An echo takes the one least used by those that were open when it was
 * heard, so it keeps its look for life, and over a reload.
 */
export function looksOf({ echoes, shots }: Waters, count: number): readonly number[] {
  const looks: number[] = [];
  let heardAt = 0;
  for (const [i, { square, after }] of echoes.entries()) {
    // An echo that no shell made counts as heard with the one before it.
    heardAt = Math.max(
      heardAt,
      after ?? shots.findIndex((shot) => shot.square === square && echoOf(shot.answer) !== undefined),
    );
    const hits = shots.slice(0, heardAt).filter(isHit);
    const held = looks.filter((_, older) => !hits.some((hit) => echoes[older]?.ring.includes(hit.square)));
    const users = (look: number): number => held.filter((each) => each === look).length;
    const inTurn = Array.from({ length: count }, (_, ahead) => (i + ahead) % count);
    looks.push(inTurn.reduce((best, look) => (users(look) < users(best) ? look : best)));
  }
  return looks;
}

/** The four sides of a diamond, cut to the board and measured in squares from its corner. One may be all gone. */
export function sidesOf(
  centre: Square,
  radius: number,
  { columns, rows }: BoardSize,
): readonly (readonly [Point, Point] | undefined)[] {
  const [x, y] = [columnOf(centre) + 0.5, rowOf(centre) + 0.5];
  return SIDES.map(([a, b]) => {
    const [across, down] = [a + b, a - b];
    const least = Math.max(0, radius - (down > 0 ? rows - y : y));
    const most = Math.min(radius, across > 0 ? columns - x : x);
    const at = (out: number): Point => ({ x: x + across * out, y: y + down * (radius - out) });
    return least < most ? [at(least), at(most)] : undefined;
  });
}
