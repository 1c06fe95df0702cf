import {
  type Chart,
  COLUMNS,
  other,
  ROWS,
  SEATS,
  type Seat,
  SIZE,
  type Spacing,
  shipsAfloat,
  wrecks,
} from "../engine";
import { type Cell, cellsOf, type MatchView } from "../game";
import { t } from "./catalogue";
import { personAt, watersName } from "./names";

const SYMBOLS: Readonly<Record<Exclude<Cell["state"], "intact">, string>> = {
  unexplored: ".",
  water: ".",
  clear: "-",
  miss: "o",
  hit: "X",
  sunk: "#",
};

const symbolOf = ({ state, ship }: Cell): string =>
  state === "intact" ? t.board.letters[ship] : SYMBOLS[state];

/** Dresses a square's symbol, in a way that takes up no width. */
export type Ink = (symbol: string, state: Cell["state"]) => string;

const plain: Ink = (symbol) => symbol;

const WIDTH = 2 + SIZE * 2;

/** The name that a screen reader gives a square. */
export const cellName = (cell: Cell): string => t.board.cell(cell);

function gridLines(cells: readonly Cell[], ink: Ink): readonly string[] {
  const symbols = cells.map((cell) => ink(symbolOf(cell), cell.state));
  return [
    `   ${COLUMNS.join(" ")}`,
    ...ROWS.map(
      (row, i) => `${String(row).padStart(2)} ${symbols.slice(i * SIZE, (i + 1) * SIZE).join(" ")}`,
    ),
  ];
}

/** One board, as lines of equal width. */
export function boardLines(match: MatchView, seat: Seat, ink: Ink = plain): readonly string[] {
  const waters = match.waters[seat];
  return [
    watersName(match, seat).padEnd(WIDTH),
    ...gridLines(cellsOf(waters), ink),
    t.match.afloat(shipsAfloat(waters.shots).length).padEnd(WIDTH),
  ];
}

/** The board of a fleet that is known only by its answers, with a key. */
export function chartText(shots: Chart, spacing: Spacing): string {
  const cells = cellsOf({
    kind: "hidden",
    shots,
    wrecks: wrecks(shots, spacing),
    clear: [],
    heat: undefined,
  });
  return [...gridLines(cells, plain), t.board.markKey].join("\n");
}

/** Both boards side by side, with a key. */
export function boardsText(match: MatchView, ink: Ink = plain): string {
  const [left, right] = [boardLines(match, 0, ink), boardLines(match, 1, ink)];
  return [
    ...left.map((line, i) => `${line}   ${right[i]}`.trimEnd()),
    "",
    [t.board.shipKey, t.board.markKey, ...(match.rules.spacing === "apart" ? [t.board.clearKey] : [])].join(
      "  ",
    ),
  ].join("\n");
}

/** The squares that each player has fired at, with their answers. */
export function shotsText(match: MatchView): string {
  return SEATS.map((seat) => t.board.shots(personAt(match, seat), match.waters[other(seat)].shots)).join(
    "\n\n",
  );
}

/** How many ships are afloat, and then a line for each. */
export function afloatText(shots: Chart): string {
  const ships = shipsAfloat(shots);
  return [t.match.afloat(ships.length), ...ships.map(t.board.ship)].join("\n");
}

/** The ships afloat on each side, with their lengths. */
export function shipsText(match: MatchView): string {
  return SEATS.map((seat) => `${watersName(match, seat)}: ${afloatText(match.waters[seat].shots)}`).join(
    "\n\n",
  );
}
