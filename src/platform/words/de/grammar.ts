import { type BoardSize, COLUMNS, LENGTHS, type Ship } from "../../../engine";
import type { StorageFault } from "../../notice";
import type { BotName } from "../../opponents";
import { isGermanFleet } from "../fleetInPlay";

const LOCALE = "de-DE";
const plurals = new Intl.PluralRules(LOCALE);
const conjunction = new Intl.ListFormat(LOCALE, { type: "conjunction" });
const disjunction = new Intl.ListFormat(LOCALE, { type: "disjunction" });
const percents = new Intl.NumberFormat(LOCALE, { style: "percent" });

export const number: (value: number) => string = new Intl.NumberFormat(LOCALE).format;
export const tenths: (value: number) => string = new Intl.NumberFormat(LOCALE, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
}).format;
export const roughly: (value: number) => string = new Intl.NumberFormat(LOCALE, {
  maximumSignificantDigits: 2,
}).format;
export const dayAndMonth: (at: number) => string = new Intl.DateTimeFormat(LOCALE, {
  day: "numeric",
  month: "short",
}).format;
export const date = (day: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(`${day}T00:00Z`).toLocaleDateString(LOCALE, { ...options, timeZone: "UTC" });
export const allOf = (words: readonly string[]): string => conjunction.format(words);
export const oneOf = (words: readonly string[]): string => disjunction.format(words);
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const plural = (count: number, one: string, other: string): string =>
  plurals.select(count) === "one" ? one : other;
export const counted = (count: number, one: string, other: string): string =>
  `${number(count)} ${plural(count, one, other)}`;
export const shotCount = (count: number): string => counted(count, "Schuss", "Schüsse");
/** In the dative, after „mit“ or „nach“. */
export const withShots = (count: number): string => counted(count, "Schuss", "Schüssen");
export const shipCount = (count: number): string => counted(count, "Schiff", "Schiffe");
export const squareCount = (count: number): string => counted(count, "Feld", "Felder");
export const shipSquares = (count: number): string => counted(count, "Schiffsfeld", "Schiffsfelder");

export const lastColumn = ({ columns }: BoardSize): string => COLUMNS[columns - 1] ?? "";
export const lineName = ({
  kind,
  index,
}: {
  readonly kind: "row" | "column";
  readonly index: number;
}): string => (kind === "row" ? `Zeile ${index + 1}` : `Spalte ${COLUMNS[index]}`);

/** Never rounds a doubt to a certainty, nor passes a sampled chance off as a counted one. */
export function percent(chance: number, exact = true): string {
  if ((chance > 0 || !exact) && chance < 0.005) return `unter ${percents.format(0.01)}`;
  if ((chance < 1 || !exact) && chance >= 0.995) return `über ${percents.format(0.99)}`;
  return `${exact ? "" : "etwa "}${percents.format(Math.round(chance * 100) / 100)}`;
}

type Names = Readonly<Record<Ship, string>>;

const USUAL_NAMES: Names = {
  carrier: "Träger",
  battleship: "Schlachtschiff",
  cruiser: "Kreuzer",
  submarine: "U-Boot",
  destroyer: "Zerstörer",
  gunboat: "Kanonenboot",
};

/** As in „Schiffe versenken“. That fleet has no submarine of three squares, but a refusal may have to say so. */
const GERMAN_FLEET_NAMES: Names = {
  ...USUAL_NAMES,
  carrier: "Schlachtschiff",
  battleship: "Kreuzer",
  cruiser: "Zerstörer",
  submarine: "Dreier-U-Boot",
  destroyer: "U-Boot",
};

/** Without a fleet, the one in play. */
export const shipName = (ship: Ship, fleet?: readonly Ship[]): string =>
  (isGermanFleet(fleet) ? GERMAN_FLEET_NAMES : USUAL_NAMES)[ship];

/** The neuter ships take an -e in the plural; the masculine ones do not change. */
const isNeuter = (name: string): boolean => /(schiff|boot)$/i.test(name);
const declined =
  (masculine: string, neuter: string) =>
  (ship: Ship): string =>
    `${isNeuter(shipName(ship)) ? neuter : masculine} ${shipName(ship)}`;

export const der = declined("Der", "Das");
export const den = declined("den", "das");
export const einen = declined("einen", "ein");
export const keinen = declined("keinen", "kein");
export const deinen = declined("deinen", "dein");

export const RANK: Readonly<Record<BotName, string>> = {
  cadet: "Kadett",
  lieutenant: "Leutnant",
  captain: "Kapitän",
  admiral: "Admiral",
};

/** „Kadett“ is the only rank that changes in the accusative. */
export const againstRank = (rank: string): string => `gegen den ${rank === RANK.cadet ? "Kadetten" : rank}`;

export const STORAGE: Readonly<Record<StorageFault, string>> = { full: "voll", blocked: "gesperrt" };

function kindOf(ship: Ship, ships: readonly Ship[], fleet?: readonly Ship[]): string {
  const { length } = ships.filter((each) => each === ship);
  const name = shipName(ship, fleet);
  return plural(length, name, `${length} ${name}${isNeuter(name) ? "e" : ""}`);
}

export const shipNames = (ships: readonly Ship[]): readonly string[] =>
  [...new Set(ships)].map((ship) => kindOf(ship, ships));
export const withLengths = (ships: readonly Ship[], fleet?: readonly Ship[]): readonly string[] =>
  [...new Set(ships)].map((ship) => `${kindOf(ship, ships, fleet)} (${LENGTHS[ship]})`);
export const withLength = (ship: Ship): string => `${shipName(ship)} (${LENGTHS[ship]})`;

/** The usual way to type each of these meanings. */
export const typed = <Meaning extends string>(
  table: Readonly<Record<Meaning, string>>,
  meanings: readonly Meaning[],
): readonly string[] => meanings.map((meaning) => table[meaning].split(", ")[0] ?? "");

export const ANSWER = { miss: "Wasser", hit: "Treffer", sunk: "versenkt" };
