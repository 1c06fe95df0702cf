import {
  type Chart,
  type FleetRules,
  other,
  ROWS,
  SEATS,
  type Seat,
  SHIPS,
  type Sounding,
  shipsAfloat,
} from "../../engine";
import { type Cell, cellsOf, hitSince, type Waters, watersOf } from "../../platform/board/waters";
import type { MatchView } from "../view";
import { t } from "../words";
import { chargesText } from "./arsenal";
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

const soundingAt = ({ square }: Cell, soundings: readonly Sounding[]): Sounding | undefined =>
  soundings.findLast(({ centre }) => centre === square);

/** A ping's count is drawn only where it hides nothing. */
function symbolOf(cell: Cell, soundings: readonly Sounding[]): string {
  if (cell.state === "intact") return t.board.letters[cell.ship];
  const isBlank = cell.state === "unexplored" || cell.state === "water";
  return String((isBlank ? soundingAt(cell, soundings)?.count : undefined) ?? SYMBOLS[cell.state]);
}

/** Dresses a square's symbol, in a way that takes up no width. */
export type Ink = (symbol: string, state: Cell["state"]) => string;

const plain: Ink = (symbol) => symbol;

/** That of two classic boards. */
const KEY_WIDTH = 47;

/** The name that a screen reader gives a square. */
export function cellName(cell: Cell, soundings: readonly Sounding[] = []): string {
  const sounding = soundingAt(cell, soundings);
  return sounding ? `${t.board.cell(cell)}, ${t.sounding.cell(sounding)}` : t.board.cell(cell);
}

export const soundingLines = ({ soundings, shots }: Waters): readonly string[] =>
  soundings.map((sounding) => t.sounding.line(sounding, hitSince(sounding, shots)));

function gridLines(waters: Waters, ink: Ink): readonly string[] {
  const { columns, rows } = waters.rules;
  const symbols = cellsOf(waters).map((cell) => ink(symbolOf(cell, waters.soundings), cell.state));
  return [
    `   ${t.columns.slice(0, columns).join(" ")}`,
    ...ROWS.slice(0, rows).map(
      (row, i) => `${String(row).padStart(2)} ${symbols.slice(i * columns, (i + 1) * columns).join(" ")}`,
    ),
  ];
}

/** One board, as lines of equal width. */
export function boardLines(match: MatchView, seat: Seat, ink: Ink = plain): readonly string[] {
  const waters = match.waters[seat];
  const name = watersName(match, seat);
  const afloat = t.match.afloat(shipsAfloat(waters.shots, waters.rules).length);
  const gridWidth = 2 + waters.rules.columns * 2;
  const footer = [afloat, chargesText(match, seat) ?? []].flat();
  const width = Math.max(gridWidth, name.length, ...footer.map(({ length }) => length));
  return [
    name.padEnd(width),
    ...gridLines(waters, ink).map((line) => line + " ".repeat(width - gridWidth)),
    ...footer.map((line) => line.padEnd(width)),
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
  return [...gridLines(watersOf(shots, [], rules), plain), ...keyLines(markKeys(rules))].join("\n");
}

/** Both boards side by side, with a key. */
export function boardsText(match: MatchView, ink: Ink = plain): string {
  const [left, right] = [boardLines(match, 0, ink), boardLines(match, 1, ink)];
  const ships = SHIPS.filter((ship) => match.waters.some(({ rules }) => rules.fleet.includes(ship)));
  const pings = SEATS.flatMap((seat) =>
    soundingLines(match.waters[seat]).map((line) => `${watersName(match, seat)}. ${line}`),
  );
  return [
    ...left.map((line, i) => `${line}   ${right[i]}`.trimEnd()),
    "",
    ...keyLines([
      ...ships.map(t.board.shipKey),
      ...markKeys(match.rules),
      ...(pings.length > 0 ? [t.sounding.key] : []),
    ]),
    ...pings,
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

/** The ships afloat on each side, with their lengths; then its charges, and what pings have found there. */
export function shipsText(match: MatchView): string {
  return SEATS.map((seat) => {
    const { shots, rules } = match.waters[seat];
    return [
      `${watersName(match, seat)}: ${afloatText(shots, rules)}`,
      chargesText(match, seat) ?? [],
      soundingLines(match.waters[seat]),
    ]
      .flat()
      .join("\n");
  }).join("\n\n");
}
