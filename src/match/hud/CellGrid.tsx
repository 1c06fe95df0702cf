import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isOnBoard, type Seat, type Square } from "../../engine";
import { cellsOf, type Waters } from "../../platform/board/waters";
import { classes, SquareGrid } from "../../platform/controls";
import { gridRect } from "../../platform/layout";
import { cellName } from "../text";
import { useHud } from "./context";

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

/** The grid over one side's waters, with each square named for what is known of it. */
export function CellGrid({ seat, label, waters, isInPlay, current, chosen, visit, act }: Props): JSX.Element {
  const { layout, page, view } = useHud();
  const board = layout.boards[seat];
  const { rules } = waters;
  const names = useMemo(() => {
    const ownName = page.cellNamer?.(waters, view);
    return new Map(cellsOf(waters).map((cell) => [cell.square, ownName?.(cell) ?? cellName(cell, waters)]));
  }, [waters]);
  // The square last visited may be from a larger board.
  const stop = isOnBoard(current, rules) ? current : "A1";

  return (
    <SquareGrid
      class={classes("grid", isInPlay && "in-play")}
      area={board && gridRect(board.grid)}
      aria-label={label}
      aria-describedby={`roster-${seat}`}
      prefix={`cell-${seat}`}
      board={rules}
      current={stop}
      describe={(square) => ({
        "aria-label": names.get(square),
        "aria-selected": chosen.includes(square) || undefined,
      })}
      onVisit={visit}
      onAct={act}
    />
  );
}
