import { LENGTHS, type Ship } from "../../engine";

const LOCALE = "en-GB";
const plurals = new Intl.PluralRules(LOCALE);
const conjunction = new Intl.ListFormat(LOCALE, { type: "conjunction" });
const disjunction = new Intl.ListFormat(LOCALE, { type: "disjunction" });
const percents = new Intl.NumberFormat(LOCALE, { style: "percent" });

export const number: (value: number) => string = new Intl.NumberFormat(LOCALE).format;
export const allOf = (words: readonly string[]): string => conjunction.format(words);
export const oneOf = (words: readonly string[]): string => disjunction.format(words);

export const plural = (count: number, one: string, other: string): string =>
  plurals.select(count) === "one" ? one : other;

/** Never rounds a doubt to a certainty. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "under 1%";
  return chance < 1 && chance >= 0.995 ? "over 99%" : percents.format(Math.round(chance * 100) / 100);
}

export const SHIP: Readonly<Record<Ship, string>> = {
  carrier: "Carrier",
  battleship: "Battleship",
  cruiser: "Cruiser",
  submarine: "Submarine",
  destroyer: "Destroyer",
};

export const shipNames = (ships: readonly Ship[]): readonly string[] => ships.map((ship) => SHIP[ship]);
export const withLength = (ship: Ship): string => `${SHIP[ship]} (${LENGTHS[ship]})`;
