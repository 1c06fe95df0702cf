import {
  type Appeal,
  areClose,
  type Board,
  columnOf,
  type Fleet,
  type FleetRules,
  type Random,
  randomFleet,
  rowOf,
  type Square,
} from "../engine";

/** A habit is strong, but never a certainty. */
const OUT_OF_HABIT = 0.005;

const favouring =
  (suits: (...ship: Parameters<Appeal>) => boolean): Appeal =>
  (ship) =>
    suits(ship) ? 1 : OUT_OF_HABIT;

const squaresFromEdge = (square: Square, { columns, rows }: Board): number =>
  Math.min(columnOf(square), rowOf(square), columns - 1 - columnOf(square), rows - 1 - rowOf(square));

const APPEALS = {
  across: () => favouring(({ direction }) => direction === "across"),
  down: () => favouring(({ direction }) => direction === "down"),
  middle: (board) =>
    favouring(({ squares }) => squares.every((square) => squaresFromEdge(square, board) >= 2)),
  coast: ({ land }) =>
    favouring(
      ({ squares }) =>
        2 * squares.filter((square) => land.some((shore) => areClose(square, shore))).length > squares.length,
    ),
} satisfies Record<string, (board: Board) => Appeal>;

/** A way of hiding that a mission gives its enemy, in place of the bot's own. */
export type Hiding = keyof typeof APPEALS;

export const hideBy = (hiding: Hiding, random: Random, rules: FleetRules): Fleet =>
  randomFleet(random, rules, APPEALS[hiding](rules));
