import {
  type Chart,
  COLUMNS,
  LENGTHS,
  other,
  ROWS,
  SEATS,
  type Seat,
  type Ship,
  SIZE,
  type Spacing,
  shipsAfloat,
  wrecks,
} from "../engine";
import { type Cell, cellsOf, type MatchView } from "../game";
import { capital, nameOf, watersName } from "./names";

const SYMBOLS: Readonly<Record<Exclude<Cell["state"], "intact">, string>> = {
  unexplored: ".",
  water: ".",
  clear: "-",
  miss: "o",
  hit: "X",
  sunk: "#",
};

/** The Carrier is A for Aircraft Carrier, since the Cruiser has the C. */
const LETTERS: Readonly<Record<Ship, string>> = {
  carrier: "A",
  battleship: "B",
  cruiser: "C",
  submarine: "S",
  destroyer: "D",
};

const MARKS = "o miss  X hit  # sunk";

/** No wider than the two boards. */
const LEGEND = `A Carrier  B Battleship  C Cruiser  S Submarine\nD Destroyer  ${MARKS}`;

const symbolOf = ({ state, ship }: Cell): string => (state === "intact" ? LETTERS[ship] : SYMBOLS[state]);

/** Dresses a square's symbol, in a way that takes up no width. */
export type Ink = (symbol: string, state: Cell["state"]) => string;

const plain: Ink = (symbol) => symbol;

const WIDTH = 2 + SIZE * 2;

/** The name that a screen reader gives a square. */
export function cellName({ square, state, ship }: Cell): string {
  return [square, ship && capital(ship), state !== "intact" && (state === "clear" ? "water" : state)]
    .filter(Boolean)
    .join(", ");
}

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
    `${shipsAfloat(waters.shots).length} afloat`.padEnd(WIDTH),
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
  return [...gridLines(cells, plain), MARKS].join("\n");
}

/** Both boards side by side, with a key. */
export function boardsText(match: MatchView, ink: Ink = plain): string {
  const [left, right] = [boardLines(match, 0, ink), boardLines(match, 1, ink)];
  return [
    ...left.map((line, i) => `${line}   ${right[i]}`.trimEnd()),
    "",
    match.rules.spacing === "apart" ? `${LEGEND}  - clear` : LEGEND,
  ].join("\n");
}

/** The squares that each player has fired at, with their answers. */
export function shotsText(match: MatchView): string {
  return SEATS.map((seat) => {
    const shots = match.waters[other(seat)].shots.map(
      ({ square, answer }) =>
        `${square} ${answer.kind === "sunk" ? `sank the ${capital(answer.ship)}` : answer.kind}`,
    );
    return `${nameOf(match, seat)}: ${shots.join(", ") || "no shots yet"}.`;
  }).join("\n\n");
}

export const withLength = (ship: Ship): string => `${capital(ship)} (${LENGTHS[ship]})`;

/** How many ships are afloat, and then a line for each. */
export function afloatText(shots: Chart): string {
  const ships = shipsAfloat(shots);
  return [`${ships.length} afloat`, ...ships.map(withLength)].join("\n");
}

/** The ships afloat on each side, with their lengths. */
export function shipsText(match: MatchView): string {
  return SEATS.map((seat) => `${watersName(match, seat)}: ${afloatText(match.waters[seat].shots)}`).join(
    "\n\n",
  );
}
