import type { ComponentProps, JSX } from "preact";
import {
  type BoardSize,
  columnOf,
  MOST_SIDE,
  nearestSquare,
  ROWS,
  rowOf,
  type Square,
  type Step,
  squaresOn,
} from "../../engine";
import { Panel } from "./Panel";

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

interface Props extends ComponentProps<typeof Panel> {
  /** Tells its cells' ids from those of any other grid. */
  readonly prefix: string;
  readonly board: BoardSize;
  /** The one square that Tab stops at. */
  readonly current: Square;
  readonly describe: (
    square: Square,
  ) => Pick<ComponentProps<"div">, "aria-label" | "aria-selected" | "title">;
  readonly onVisit: (square: Square) => void;
  readonly onAct: (square: Square) => void;
}

/** A board for keyboards and screen readers, laid over its picture on the canvas. */
export function SquareGrid({
  prefix,
  board,
  current,
  describe,
  onVisit,
  onAct,
  ...panel
}: Props): JSX.Element {
  function press(event: KeyboardEvent, square: Square): void {
    const move = MOVES[event.key];
    if (move) {
      const next = nearestSquare(columnOf(square) + move[0], rowOf(square) + move[1], board);
      document.getElementById(`${prefix}-${next}`)?.focus();
    } else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) onAct(square);
    event.preventDefault();
  }

  return (
    <Panel role="grid" {...panel}>
      {ROWS.slice(0, board.rows).map((_, row) => (
        <div role="row">
          {squaresOn(board)
            .slice(row * board.columns, (row + 1) * board.columns)
            .map((square) => (
              <div
                id={`${prefix}-${square}`}
                role="gridcell"
                tabIndex={square === current ? 0 : -1}
                {...describe(square)}
                onFocus={() => onVisit(square)}
                onClick={() => onAct(square)}
                onKeyDown={(event) => press(event, square)}
              />
            ))}
        </div>
      ))}
    </Panel>
  );
}
