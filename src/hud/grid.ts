import {
  columnOf,
  mooringAt,
  nearestSquare,
  ROWS,
  rowOf,
  type Seat,
  SIZE,
  SQUARES,
  type Square,
  type Step,
  shipsAfloat,
  sunkShips,
  unplaced,
} from "../engine";
import { boardInPlay, cellsOf, draftIn, isPlacing, type MatchView } from "../game";
import { gridRect } from "../layout";
import { cellName, points, shipList, watersCaption, watersName } from "../text";
import { element, position, setLabel, setText } from "./dom";
import type { Controls, Part } from "./part";
import { scoreIn } from "./tally";

export interface BoardGrid extends Part {
  readonly focus: () => void;
  readonly hasFocus: () => boolean;
}

const MOVES: Readonly<Record<string, Step>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-SIZE, 0],
  End: [SIZE, 0],
  PageUp: [0, -SIZE],
  PageDown: [0, SIZE],
};

function rosterText({ waters }: MatchView, seat: Seat): string {
  const { shots } = waters[seat];
  return `Afloat: ${shipList(shipsAfloat(shots)) || "none"}. Sunk: ${shipList(sunkShips(shots)) || "none"}.`;
}

/** A board's caption, and the grid that lies over its canvas for keyboards and screen readers. */
export function boardGrid({ app, cursor }: Controls, seat: Seat): BoardGrid {
  const cells = new Map(
    SQUARES.map((square) => [square, element("div", { role: "gridcell", tabindex: -1 })]),
  );
  const rows = ROWS.map((_, row) =>
    element("div", { role: "row" }, ...[...cells.values()].slice(row * SIZE, (row + 1) * SIZE)),
  );
  const grid = element(
    "div",
    { class: "panel grid", role: "grid", "aria-describedby": `roster-${seat}` },
    ...rows,
  );
  const [name, score, count] = [element("h2"), element("b", { class: "score" }), element("span")];
  const roster = element("p", { id: `roster-${seat}`, class: "unseen" });
  const caption = element("div", { class: "panel caption" }, name, score, count, roster);
  let current: Square = "A1";

  const isInPlay = (): boolean => boardInPlay(app.view().match) === seat;

  function makeCurrent(square: Square): void {
    cells.get(current)?.setAttribute("tabindex", "-1");
    current = square;
    cells.get(current)?.setAttribute("tabindex", "0");
  }

  function act(square: Square): void {
    const { match } = app.view();
    if (!isInPlay()) return;
    cursor.point(square);
    if (match.phase !== "placement") {
      if (match.canFire || match.result) cursor.choose(square);
      else app.signal({ type: "skip" });
      return;
    }
    const ship = mooringAt(draftIn(match), square)?.ship ?? unplaced(draftIn(match))[0];
    if (cursor.get().hand) cursor.drop();
    else if (ship) cursor.lift(ship);
  }

  for (const [square, cell] of cells) {
    cell.addEventListener("focus", () => {
      makeCurrent(square);
      if (isInPlay()) cursor.point(square);
    });
    // The pointer passes through, so only assistive technology clicks a cell.
    cell.addEventListener("click", () => act(square));
    cell.addEventListener("keydown", (event) => {
      const move = MOVES[event.key];
      if (move) cells.get(nearestSquare(columnOf(square) + move[0], rowOf(square) + move[1]))?.focus();
      else if (event.key !== "Enter" && event.key !== " ") return;
      else if (!event.repeat) act(square);
      event.preventDefault();
    });
  }
  makeCurrent(current);
  cursor.listen(({ marks }) => {
    for (const [square, cell] of cells)
      cell.ariaSelected = isInPlay() && marks.includes(square) ? "true" : null;
  });

  return {
    nodes: [caption, grid],
    focus: () => cells.get((isInPlay() && cursor.get().square) || current)?.focus(),
    hasFocus: () => grid.contains(document.activeElement),
    arrange({ boards }) {
      position(grid, boards[seat] && gridRect(boards[seat].grid));
      position(caption, boards[seat]?.caption);
      caption.classList.toggle("beside", boards[seat]?.grid.gutter === 0);
    },
    render({ screen, match }) {
      const isOffStage = match.phase === "handOver" || (isPlacing(match) && match.active !== seat);
      grid.hidden = screen === "title" || screen === "attract" || isOffStage;
      caption.hidden = screen === "title" || isOffStage;
      // Where one of two players last stood on their own grid is a clue to their fleet.
      if (grid.hidden) makeCurrent("A1");
      if (screen === "title") return;
      const title = watersName(match, seat);
      setLabel(grid, title);
      setText(name, watersCaption(match, seat));
      const total = seat === 0 && screen === "match" && !isPlacing(match) ? scoreIn(match)?.total : undefined;
      setText(score, total === undefined ? "" : `Score ${points(total)}`);
      setText(
        count,
        isPlacing(match) || screen === "debrief"
          ? ""
          : `${shipsAfloat(match.waters[seat].shots).length} afloat`,
      );
      setText(roster, rosterText(match, seat));
      caption.classList.toggle("sonar", !isPlacing(match) && (seat === 1 || match.mode === "two"));
      for (const cell of cellsOf(match.waters[seat]))
        setLabel(cells.get(cell.square) ?? grid, cellName(cell));
    },
  };
}
