import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  columnOf,
  isOnBoard,
  MOST_SIDE,
  nearestSquare,
  ROWS,
  reachOf,
  rowOf,
  type Seat,
  type Square,
  type Step,
  shipAt,
  unplaced,
} from "../../engine";
import { boardInPlay, cellsOf, draftIn, launchAimed } from "../../game";
import { gridRect } from "../../layout";
import { cellName, watersName } from "../../messages";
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

/** A board for keyboards and screen readers. The pointer passes through it to the canvas. */
export function Grid({ seat }: { readonly seat: Seat }): JSX.Element {
  const { app, cursor, view, pointing, layout } = useHud();
  const [visited, setVisited] = useState<Square>("A1");
  const waters = view.match.waters[seat];
  const { rules } = waters;
  const cells = useMemo(
    () => cellsOf(waters).map((cell) => ({ ...cell, name: cellName(cell, waters.soundings) })),
    [waters],
  );
  const isInPlay = boardInPlay(view.match) === seat;
  // The square last visited may be from a larger board.
  const wanted = (isInPlay && pointing.square) || visited;
  const current = isOnBoard(wanted, rules) ? wanted : "A1";
  const board = layout.boards[seat];
  const launch = launchAimed(pointing, rules);
  const chosen = launch ? reachOf(launch, waters.shots, rules) : pointing.marks;

  function visit(square: Square): void {
    setVisited(square);
    if (isInPlay) cursor.point(square);
  }

  function act(square: Square): void {
    const { match } = app.view();
    if (!isInPlay) return;
    cursor.point(square);
    if (match.phase === "placement") {
      const ship = shipAt(draftIn(match), square)?.id ?? unplaced(draftIn(match), rules)[0];
      if (cursor.get().hand) cursor.drop();
      else if (ship) cursor.lift(ship);
    } else if (match.canFire || match.result) cursor.choose(square);
    else app.signal({ type: "skip" });
  }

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
      aria-label={watersName(view.match, seat)}
      aria-describedby={`roster-${seat}`}
    >
      {ROWS.slice(0, rules.rows).map((_, row) => (
        <div role="row">
          {cells.slice(row * rules.columns, (row + 1) * rules.columns).map(({ square, name }) => (
            <div
              id={`cell-${seat}-${square}`}
              role="gridcell"
              tabIndex={square === current ? 0 : -1}
              aria-label={name}
              aria-selected={(isInPlay && chosen.includes(square)) || undefined}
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
