import type { JSX, TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import {
  type Board,
  COLUMNS,
  columnOf,
  indexOf,
  nearestSquare,
  ROWS,
  rowOf,
  type Square,
} from "../../../engine";
import { squareAfterKey } from "../../../platform/browser/keys";
import { VariantPicture } from "../../../platform/controls";
import { t } from "../../words";

/** A quick drag skips squares between two events. */
function squaresBetween(from: Square, to: Square, board: Board): readonly Square[] {
  const [across, down] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
  const steps = Math.max(Math.abs(across), Math.abs(down));
  return Array.from({ length: steps }, (_, i) =>
    nearestSquare(columnOf(from) + (across * (i + 1)) / steps, rowOf(from) + (down * (i + 1)) / steps, board),
  );
}

interface Props {
  readonly board: Board;
  readonly onPaint: (squares: readonly Square[], isLand: boolean) => void;
}

/** A board to paint. A stroke lays land if it starts on water, and water if it starts on land. */
export function LandGrid({ board, onPaint }: Props): JSX.Element {
  const grid = useRef<HTMLDivElement>(null);
  const stroke = useRef<{ readonly last: Square; readonly isLand: boolean } | undefined>(undefined);
  const [visited, visit] = useState<Square>("A1");
  const current = nearestSquare(columnOf(visited), rowOf(visited), board);
  const [columns, rows] = [COLUMNS.slice(0, board.columns), ROWS.slice(0, board.rows)];
  const isLand = (square: Square): boolean => board.land.includes(square);
  const toggle = (square: Square): void => onPaint([square], !isLand(square));

  function squareUnder({ clientX, clientY, currentTarget }: TargetedPointerEvent<HTMLElement>): Square {
    const { x, y, width } = currentTarget.getBoundingClientRect();
    const side = width / board.columns;
    return nearestSquare(Math.floor((clientX - x) / side), Math.floor((clientY - y) / side), board);
  }

  function beginStroke(event: TargetedPointerEvent<HTMLElement>): void {
    if (event.button !== 0 || !event.isPrimary) return;
    const square = squareUnder(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current = { last: square, isLand: !isLand(square) };
    toggle(square);
  }

  function continueStroke(event: TargetedPointerEvent<HTMLElement>): void {
    const square = squareUnder(event);
    if (!stroke.current || !event.isPrimary || square === stroke.current.last) return;
    onPaint(squaresBetween(stroke.current.last, square, board), stroke.current.isLand);
    stroke.current = { ...stroke.current, last: square };
  }

  function onKey(event: KeyboardEvent, square: Square): void {
    const next = squareAfterKey(event.key, square, board);
    if (next) {
      if (event.shiftKey) onPaint([next], isLand(square));
      grid.current?.querySelectorAll<HTMLElement>("[role=gridcell]")[indexOf(next, board)]?.focus();
    } else if (event.key === " " || event.key === "Enter") toggle(square);
    else return;
    event.preventDefault();
  }

  const cell = (square: Square): JSX.Element => (
    <div
      key={square}
      role="gridcell"
      tabIndex={square === current ? 0 : -1}
      aria-label={t.newGame.editor.square(square, isLand(square))}
      onFocus={() => visit(square)}
      onKeyDown={(event) => onKey(event, square)}
      // A click with no count comes from assistive technology, which may send no pointer events.
      onClick={({ detail }) => detail === 0 && toggle(square)}
    />
  );

  return (
    <div class="land-grid" style={{ "--columns": board.columns, "--rows": board.rows }}>
      {[t.columns.slice(0, board.columns), rows].map((labels) => (
        <div class="labels" aria-hidden="true">
          {labels.map((label) => (
            <span>{label}</span>
          ))}
        </div>
      ))}
      <VariantPicture board={board} />
      <div
        ref={grid}
        role="grid"
        aria-label={t.newGame.editor.land}
        aria-describedby="how-to-paint"
        onPointerDown={beginStroke}
        onPointerMove={continueStroke}
        onLostPointerCapture={() => {
          stroke.current = undefined;
        }}
      >
        {rows.map((row) => (
          <div key={row} role="row">
            {columns.map((column) => cell(`${column}${row}`))}
          </div>
        ))}
      </div>
    </div>
  );
}
