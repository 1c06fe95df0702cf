import {
  type Chart,
  type FleetRules,
  other,
  ROWS,
  SEATS,
  type Seat,
  SHIPS,
  type Sounding,
  type Square,
  shipsAfloat,
} from "../../engine";
import { type Cell, cellsOf, hitSince, type Waters, watersOf } from "../../platform/board/waters";
import type { MatchView } from "../view";
import { t } from "../words";
import { chargesText } from "./arsenal";
import { diamondsOn, echoFrom } from "./echoes";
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

const hasEchoes = ({ rules, echoes }: Waters): boolean => rules.miss === "echo" || echoes.length > 0;

/** A ping's count is drawn only where it hides nothing, and can't be taken for an echo. */
function symbolOf(cell: Cell, waters: Waters): string {
  if (cell.state === "intact") return t.board.letter(cell.ship);
  const echo = echoFrom(cell.square, waters);
  if (echo && !echo.isSpent) return String(echo.distance);
  const diamonds = diamondsOn(cell.square, waters);
  if (diamonds > 0) return diamonds > 1 ? "*" : "+";
  const showsPing = !hasEchoes(waters) && (cell.state === "unexplored" || cell.state === "water");
  return String((showsPing ? soundingAt(cell, waters.soundings)?.count : undefined) ?? SYMBOLS[cell.state]);
}

/** Dresses a square's symbol, in a way that takes up no width. */
export type Ink = (symbol: string, state: Cell["state"]) => string;

const plain: Ink = (symbol) => symbol;

/** That of two classic boards. */
const KEY_WIDTH = 47;

/** The name that a screen reader gives a square. */
export function cellName(cell: Cell, waters: Waters): string {
  const { square, state } = cell;
  const [echo, diamonds] = [echoFrom(square, waters), diamondsOn(square, waters)];
  const sounding = soundingAt(cell, waters.soundings);
  return [
    state === "clear" && hasEchoes(waters) ? t.echo.cell.clear(square) : t.board.cell(cell),
    echo && t.echo.cell.echo(echo.distance),
    echo?.isSpent && t.echo.cell.spent,
    diamonds > 0 && t.echo.cell.diamonds(diamonds),
    sounding && t.sounding.cell(sounding),
  ]
    .filter(Boolean)
    .join(", ");
}

export const soundingLines = ({ soundings, shots }: Waters): readonly string[] =>
  soundings.map((sounding) => t.sounding.line(sounding, hitSince(sounding, shots)));

/** Every column widens while an echo of two digits is on the board. */
const columnWidth = ({ echoes }: Waters): number =>
  echoes.some(({ distance, isSpent }) => distance > 9 && !isSpent) ? 3 : 2;

/** `marks` take the place of the usual symbols. */
export function gridLines(
  waters: Waters,
  ink: Ink = plain,
  marks?: ReadonlyMap<Square, string>,
): readonly string[] {
  const { columns, rows } = waters.rules;
  const width = columnWidth(waters);
  const symbols = cellsOf(waters).map((cell) => {
    const symbol = marks?.get(cell.square) ?? symbolOf(cell, waters);
    return " ".repeat(width - symbol.length) + ink(symbol, cell.state);
  });
  const heads = t.columns.slice(0, columns).map((column) => column.padStart(width));
  return [
    `  ${heads.join("")}`,
    ...ROWS.slice(0, rows).map(
      (row, i) => String(row).padStart(2) + symbols.slice(i * columns, (i + 1) * columns).join(""),
    ),
  ];
}

/** One board, as lines of equal width. */
export function boardLines(match: MatchView, seat: Seat, ink: Ink = plain): readonly string[] {
  const waters = match.waters[seat];
  const name = watersName(match, seat);
  const afloat = t.match.afloat(shipsAfloat(waters.shots, waters.rules).length);
  const gridWidth = 2 + waters.rules.columns * columnWidth(waters);
  const footer = [afloat, chargesText(match, seat) ?? []].flat();
  const width = Math.max(gridWidth, name.length, ...footer.map(({ length }) => length));
  return [
    name.padEnd(width),
    ...gridLines(waters, ink).map((line) => line + " ".repeat(width - gridWidth)),
    ...footer.map((line) => line.padEnd(width)),
  ];
}

export const markKeys = ({ land, spacing, miss }: FleetRules): readonly string[] => [
  t.board.markKey,
  ...(spacing === "apart" || miss === "echo" ? [t.board.clearKey] : []),
  ...(miss === "echo" ? t.echo.key : []),
  ...(land.length > 0 ? [t.board.landKey] : []),
];

export function keyLines(entries: readonly string[]): readonly string[] {
  const lines: string[] = [];
  for (const entry of entries) {
    const fits = lines.length > 0 && `${lines.at(-1)}  ${entry}`.length <= KEY_WIDTH;
    lines.push(fits ? `${lines.pop()}  ${entry}` : entry);
  }
  return lines;
}

/** A spent echo is drawn as a plain miss, so its number is listed beneath the board. */
export function spentLines({ echoes }: Waters, prefix = ""): readonly string[] {
  const spent = echoes
    .filter(({ isSpent }) => isSpent)
    .map(({ square, distance }) => t.echo.entry(square, distance));
  return spent.length > 0 ? keyLines([prefix + t.echo.spent, ...spent]) : [];
}

/** The board of a fleet that is known only by its answers, with a key. */
export function chartText(shots: Chart, rules: FleetRules): string {
  const waters = watersOf(shots, [], rules);
  return [...gridLines(waters, plain), ...keyLines(markKeys(rules)), ...spentLines(waters)].join("\n");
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
      ...(pings.length > 0 && !match.waters.some(hasEchoes) ? [t.sounding.key] : []),
    ]),
    ...SEATS.flatMap((seat) => spentLines(match.waters[seat], `${watersName(match, seat)}. `)),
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
