import {
  type Chart,
  COLUMNS,
  type FleetRules,
  marginOf,
  other,
  ROWS,
  SEATS,
  type Seat,
  SHIPS,
  shipsAfloat,
  wrecks,
} from "../engine";
import { type Cell, cellsOf, type MatchView, type Waters } from "../game";
import { t } from "./catalogue";
import { personAt, watersName } from "./names";

const SYMBOLS: Readonly<Record<Exclude<Cell["state"], "intact">, string>> = {
  unexplored: ".",
  water: ".",
  land: "^",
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

/** That of two classic boards. */
const KEY_WIDTH = 47;

/** The name that a screen reader gives a square. */
export const cellName = (cell: Cell): string => t.board.cell(cell);

function gridLines(waters: Waters, ink: Ink): readonly string[] {
  const { columns, rows } = waters.rules;
  const symbols = cellsOf(waters).map((cell) => ink(symbolOf(cell), cell.state));
  return [
    `   ${COLUMNS.slice(0, columns).join(" ")}`,
    ...ROWS.slice(0, rows).map(
      (row, i) => `${String(row).padStart(2)} ${symbols.slice(i * columns, (i + 1) * columns).join(" ")}`,
    ),
  ];
}

/** One board, as lines of equal width. */
export function boardLines(match: MatchView, seat: Seat, ink: Ink = plain): readonly string[] {
  const waters = match.waters[seat];
  const [name, afloat] = [
    watersName(match, seat),
    t.match.afloat(shipsAfloat(waters.shots, waters.rules).length),
  ];
  const gridWidth = 2 + waters.rules.columns * 2;
  const width = Math.max(gridWidth, name.length, afloat.length);
  return [
    name.padEnd(width),
    ...gridLines(waters, ink).map((line) => line + " ".repeat(width - gridWidth)),
    afloat.padEnd(width),
  ];
}

const markKeys = ({ land, spacing }: FleetRules): readonly string[] => [
  t.board.markKey,
  ...(spacing === "apart" ? [t.board.clearKey] : []),
  ...(land.length > 0 ? [t.board.landKey] : []),
];

function keyLines(entries: readonly string[]): readonly string[] {
  const lines: string[] = [];
  for (const entry of entries) {
    const fits = lines.length > 0 && `${lines.at(-1)}  ${entry}`.length <= KEY_WIDTH;
    lines.push(fits ? `${lines.pop()}  ${entry}` : entry);
  }
  return lines;
}

/** The board of a fleet that is known only by its answers, with a key. */
export function chartText(shots: Chart, rules: FleetRules): string {
  const sunk = wrecks(shots, rules);
  const waters: Waters = {
    kind: "hidden",
    rules,
    shots,
    soundings: [],
    wrecks: sunk,
    clear: marginOf(sunk, rules),
    heat: undefined,
  };
  return [...gridLines(waters, plain), ...keyLines(markKeys(rules))].join("\n");
}

/** Both boards side by side, with a key. */
export function boardsText(match: MatchView, ink: Ink = plain): string {
  const [left, right] = [boardLines(match, 0, ink), boardLines(match, 1, ink)];
  const ships = SHIPS.filter((ship) => match.waters.some(({ rules }) => rules.fleet.includes(ship)));
  return [
    ...left.map((line, i) => `${line}   ${right[i]}`.trimEnd()),
    "",
    ...keyLines([...ships.map(t.board.shipKey), ...markKeys(match.rules)]),
  ].join("\n");
}

/** The squares that each player has fired at, with their answers. */
export function shotsText(match: MatchView): string {
  return SEATS.map((seat) => t.board.shots(personAt(match, seat), match.waters[other(seat)].shots)).join(
    "\n\n",
  );
}

/** How many ships are afloat, and then a line for each kind. */
export function afloatText(shots: Chart, rules: FleetRules): string {
  const ships = shipsAfloat(shots, rules);
  return [t.match.afloat(ships.length), ...t.board.ships(ships)].join("\n");
}

/** The ships afloat on each side, with their lengths. */
export function shipsText(match: MatchView): string {
  return SEATS.map((seat) => {
    const { shots, rules } = match.waters[seat];
    return `${watersName(match, seat)}: ${afloatText(shots, rules)}`;
  }).join("\n\n");
}
