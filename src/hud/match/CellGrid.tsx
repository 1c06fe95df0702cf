import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import {
  columnOf,
  isOnBoard,
  MOST_SIDE,
  nearestSquare,
  ROWS,
  rowOf,
  type Seat,
  type Square,
  type Step,
} from "../../engine";
import { cellsOf, type Waters } from "../../game";
import { gridRect } from "../../layout";
import { cellName } from "../../messages";
import { useHud } from "../context";
import { classes, Panel } from "../controls/Panel";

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

interface Props {
  readonly seat: Seat;
  readonly label: string;
  readonly waters: Waters;
  readonly isInPlay: boolean;
  /** Where Tab stops. */
  readonly current: Square;
  readonly chosen: readonly Square[];
  readonly visit: (square: Square) => void;
  readonly act: (square: Square) => void;
}

/** Named squares that lie over a board on the canvas, with the keys that move among them. */
export function CellGrid({ seat, label, waters, isInPlay, current, chosen, visit, act }: Props): JSX.Element {
  const board = useHud().layout.boards[seat];
  const { rules } = waters;
  const cells = useMemo(
    () => cellsOf(waters).map((cell) => ({ ...cell, name: cellName(cell, waters.soundings) })),
    [waters],
  );
  // The square last visited may be from a larger board.
  const stop = isOnBoard(current, rules) ? current : "A1";

  function press(event: KeyboardEvent, square: Square): void {
    const move = MOVES[event.key];
    if (move) {
      const next = nearestSquare(columnOf(square) + move[0], rowOf(square) + move[1], rules);
      document.getElementById(`cell-${seat}-${next}`)?.focus();
    } else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) act(square);
    event.preventDefault();
  }

  return (
    <Panel
      class={classes("grid", isInPlay && "in-play")}
      area={board && gridRect(board.grid)}
      role="grid"
      aria-label={label}
      aria-describedby={`roster-${seat}`}
    >
      {ROWS.slice(0, rules.rows).map((_, row) => (
        <div role="row">
          {cells.slice(row * rules.columns, (row + 1) * rules.columns).map(({ square, name }) => (
            <div
              id={`cell-${seat}-${square}`}
              role="gridcell"
              tabIndex={square === stop ? 0 : -1}
              aria-label={name}
              aria-selected={chosen.includes(square) || undefined}
              onFocus={() => visit(square)}
              onClick={() => act(square)}
              onKeyDown={(event) => press(event, square)}
            />
          ))}
        </div>
      ))}
    </Panel>
  );
}
