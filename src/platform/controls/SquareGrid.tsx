import type { ComponentProps, JSX } from "preact";
import { type BoardSize, ROWS, type Square, squaresOn } from "../../engine";
import { squareAfterKey } from "../browser/keys";
import { Panel } from "./Panel";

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
    const next = squareAfterKey(event.key, square, board);
    if (next) document.getElementById(`${prefix}-${next}`)?.focus();
    else if (event.key !== "Enter" && event.key !== " ") return;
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
