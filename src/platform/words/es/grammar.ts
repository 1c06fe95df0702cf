import { type Answer, type BoardSize, COLUMNS, LENGTHS, type Ship } from "../../../engine";
import type { BotName } from "../../opponents";
import type { Person } from "../person";
import { VOCABULARY } from "./vocabulary";

const LOCALE = "es";
const plurals = new Intl.PluralRules(LOCALE);
const conjunction = new Intl.ListFormat(LOCALE, { type: "conjunction" });
const disjunction = new Intl.ListFormat(LOCALE, { type: "disjunction" });
const percents = new Intl.NumberFormat(LOCALE, { style: "percent" });

export const number: (value: number) => string = new Intl.NumberFormat(LOCALE).format;
export const decimal: (value: number) => string = new Intl.NumberFormat(LOCALE, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
}).format;
export const date = (day: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(`${day}T00:00Z`).toLocaleDateString(LOCALE, { ...options, timeZone: "UTC" });
export const allOf = (words: readonly string[]): string => conjunction.format(words);
export const oneOf = (words: readonly string[]): string => disjunction.format(words);
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const plural = (count: number, one: string, other: string): string =>
  plurals.select(count) === "one" ? one : other;

/** "1 barco", "2 barcos". */
export const counted = (count: number, one: string, other = `${one}s`): string =>
  `${number(count)} ${plural(count, one, other)}`;

/** From two to twelve. One is left to the caller, since it agrees with its noun. */
export const spelt = (count: number): string => VOCABULARY.numbers.split(", ")[count - 1] ?? number(count);

/** The usual way to type each of these. */
export const typed = <Key extends string>(
  table: Readonly<Record<Key, string>>,
  keys: readonly Key[],
): readonly string[] => keys.map((key) => table[key].replace(/,.*/, ""));

export const lastColumn = ({ columns }: BoardSize): string => COLUMNS[columns - 1] ?? "";

export const wholePercent = (value: number): string => percents.format(value / 100);

/** Never rounds a doubt to a certainty, nor passes a sampled chance off as a counted one. */
export function percent(chance: number, exact = true): string {
  if ((chance > 0 || !exact) && chance < 0.005) return `menos del ${wholePercent(1)}`;
  if ((chance < 1 || !exact) && chance >= 0.995) return `más del ${wholePercent(99)}`;
  return `${exact ? "" : "cerca del "}${wholePercent(Math.round(chance * 100))}`;
}

/** In a sentence, a bare percentage takes an article: "tenía un 40 %". */
export const aPercent = (chance: number, exact = true): string =>
  percent(chance, exact).replace(/^\d/, "un $&");

/** All are masculine. */
export const SHIP: Readonly<Record<Ship, string>> = {
  carrier: "portaaviones",
  battleship: "acorazado",
  cruiser: "crucero",
  submarine: "submarino",
  destroyer: "destructor",
  gunboat: "cañonero",
};

const SHIPS: Readonly<Record<Ship, string>> = {
  carrier: "portaaviones",
  battleship: "acorazados",
  cruiser: "cruceros",
  submarine: "submarinos",
  destroyer: "destructores",
  gunboat: "cañoneros",
};

function kindOf(ship: Ship, ships: readonly Ship[], article = ""): string {
  const { length } = ships.filter((each) => each === ship);
  return plural(length, `${article}${SHIP[ship]}`, `${length} ${SHIPS[ship]}`);
}

/** Twins share an entry: "2 destructores". */
export const shipNames = (ships: readonly Ship[]): readonly string[] =>
  [...new Set(ships)].map((ship) => kindOf(ship, ships));

export const theShips = (ships: readonly Ship[]): readonly string[] =>
  [...new Set(ships)].map((ship) => kindOf(ship, ships, "el "));

export const withLengths = (ships: readonly Ship[]): readonly string[] =>
  [...new Set(ships)].map((ship) => `${kindOf(ship, ships)} (${LENGTHS[ship]})`);

export const RANK: Readonly<Record<BotName, string>> = {
  cadet: "Cadete",
  lieutenant: "Teniente",
  captain: "Capitán",
  admiral: "Almirante",
};

export const FRIEND = "Amigo";

/** A mode adds the names that it brings. */
export const IN_A_SENTENCE = new Map<string, string>([
  [FRIEND, "tu amigo"],
  ...Object.values(RANK).map((rank) => [rank, `el ${rank}`] as const),
]);

/** The game's own names take an article, and a player's name stays as it was typed. */
export const the = (name: string): string => IN_A_SENTENCE.get(name) ?? name;

/** The same, to start a sentence. */
export const subject = (name: string): string => (IN_A_SENTENCE.has(name) ? capital(the(name)) : name);

/** "del Capitán", "de la Jauría", "de Ana". */
export const from = (name: string): string => `de ${the(name)}`.replace(/^de el /, "del ");

export const to = (name: string): string => `a ${the(name)}`.replace(/^a el /, "al ");

/** "Disparas", or "El Capitán dispara". */
export const does = ({ name, isYou }: Person, you: string, other: string): string =>
  isYou ? capital(you) : `${subject(name)} ${other}`;

export const ANSWER: Readonly<Record<Answer["kind"], string>> = {
  miss: "agua",
  hit: "tocado",
  sunk: "hundido",
};
