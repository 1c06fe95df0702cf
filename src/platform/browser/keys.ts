import {
  type BoardSize,
  columnOf,
  MOST_SIDE,
  nearestSquare,
  rowOf,
  type Square,
  type Step,
} from "../../engine";

/** How far each arrow key moves along a list. */
export const ARROW_STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

const MOVES: Readonly<Record<string, Step>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-MOST_SIDE, 0],
  End: [MOST_SIDE, 0],
  PageUp: [0, -MOST_SIDE],
  PageDown: [0, MOST_SIDE],
};

/** Where a key moves to on a board, if it is one that moves. */
export function squareAfterKey(key: string, square: Square, board: BoardSize): Square | undefined {
  const move = MOVES[key];
  return move && nearestSquare(columnOf(square) + move[0], rowOf(square) + move[1], board);
}

/** The letter of a shortcut. On a layout with another alphabet, it is the Latin one that shares the key. */
export function shortcutLetter({ key, code }: KeyboardEvent): string {
  const isOtherAlphabet = /^(?!\p{Script=Latin})\p{L}$/u.test(key);
  return (isOtherAlphabet ? code.replace(/^Key/, "") : key).toLowerCase();
}
