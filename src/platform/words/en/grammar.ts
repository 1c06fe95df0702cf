import { type BoardSize, COLUMNS, LENGTHS, type Ship } from "../../../engine";
import { VOCABULARY } from "./vocabulary";

const LOCALE = "en-GB";
const plurals = new Intl.PluralRules(LOCALE);
const conjunction = new Intl.ListFormat(LOCALE, { type: "conjunction" });
const disjunction = new Intl.ListFormat(LOCALE, { type: "disjunction" });
const percents = new Intl.NumberFormat(LOCALE, { style: "percent" });

export const number: (value: number) => string = new Intl.NumberFormat(LOCALE).format;
/** A day of the calendar, written as 2027-01-05, in any time zone. */
export const date = (day: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(`${day}T00:00Z`).toLocaleDateString(LOCALE, { ...options, timeZone: "UTC" });
export const allOf = (words: readonly string[]): string => conjunction.format(words);
export const oneOf = (words: readonly string[]): string => disjunction.format(words);

export const plural = (count: number, one: string, other: string): string =>
  plurals.select(count) === "one" ? one : other;

/** From one to twelve. */
export const spelt = (count: number): string => VOCABULARY.numbers.split(", ")[count - 1] ?? number(count);

export const lastColumn = ({ columns }: BoardSize): string => COLUMNS[columns - 1] ?? "";

/** Never rounds a doubt to a certainty, nor passes a sampled chance off as a counted one. */
export function percent(chance: number, exact = true): string {
  if ((chance > 0 || !exact) && chance < 0.005) return "under 1%";
  if ((chance < 1 || !exact) && chance >= 0.995) return "over 99%";
  return `${exact ? "" : "about "}${percents.format(Math.round(chance * 100) / 100)}`;
}

export const SHIP: Readonly<Record<Ship, string>> = {
  carrier: "Carrier",
  battleship: "Battleship",
  cruiser: "Cruiser",
  submarine: "Submarine",
  destroyer: "Destroyer",
  gunboat: "Gunboat",
};

function kindOf(ship: Ship, ships: readonly Ship[]): string {
  const { length } = ships.filter((each) => each === ship);
  return plural(length, SHIP[ship], `${length} ${SHIP[ship]}s`);
}

/** Twins share an entry: "2 Destroyers". */
export const shipNames = (ships: readonly Ship[]): readonly string[] =>
  [...new Set(ships)].map((ship) => kindOf(ship, ships));

export const withLengths = (ships: readonly Ship[]): readonly string[] =>
  [...new Set(ships)].map((ship) => `${kindOf(ship, ships)} (${LENGTHS[ship]})`);

export const withLength = (ship: Ship): string => `${SHIP[ship]} (${LENGTHS[ship]})`;
