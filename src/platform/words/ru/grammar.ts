import { type Answer, type BoardSize, COLUMNS, LENGTHS, type Ship, type Square } from "../../../engine";

const LOCALE = "ru";
const plurals = new Intl.PluralRules(LOCALE);
const conjunction = new Intl.ListFormat(LOCALE, { type: "conjunction" });
const disjunction = new Intl.ListFormat(LOCALE, { type: "disjunction" });
const percents = new Intl.NumberFormat(LOCALE, { style: "percent" });

export const number: (value: number) => string = new Intl.NumberFormat(LOCALE).format;
export const tenths: (value: number) => string = new Intl.NumberFormat(LOCALE, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
}).format;
export const date = (day: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(`${day}T00:00Z`).toLocaleDateString(LOCALE, { ...options, timeZone: "UTC" });
export const allOf = (words: readonly string[]): string => conjunction.format(words);
export const oneOf = (words: readonly string[]): string => disjunction.format(words);
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The forms that follow 1, 2 and 5. */
function plural(count: number, one: string, few: string, many: string): string {
  const form = plurals.select(count);
  if (form === "one") return one;
  return form === "many" ? many : few;
}

export const counted =
  (one: string, few: string, many: string = few) =>
  (count: number): string =>
    `${number(count)} ${plural(count, one, few, many)}`;

export const shotCount = counted("выстрел", "выстрела", "выстрелов");
export const hitCount = counted("попадание", "попадания", "попаданий");
export const shipCount = counted("корабль", "корабля", "кораблей");
export const deckCount = counted("палуба", "палубы", "палуб");
export const squareCount = counted("клетка", "клетки", "клеток");
export const squaresAccusative = counted("клетку", "клетки", "клеток");
export const roundCount = counted("раунд", "раунда", "раундов");
export const gamesAccusative = counted("партию", "партии", "партий");
export const charactersGenitive = counted("символа", "символов");

/** As on paper, Ё and Й are left out. */
export const LETTERS: readonly string[] = [..."АБВГДЕЖЗИКЛМ"];

export const letter = (index: number): string => LETTERS[index] ?? "";
/** A letter that is not one of the engine's columns stays as it was typed. */
export const columnName = (column: string): string =>
  LETTERS[(COLUMNS as readonly string[]).indexOf(column)] ?? column;
export const sq = (square: string): string => columnName(square.charAt(0)) + square.slice(1);
export const allSquares = (squares: readonly Square[]): string => allOf(squares.map(sq));
export const lastColumn = ({ columns }: BoardSize): string => letter(columns - 1);

/** Never rounds a doubt to a certainty, nor passes a sampled chance off as a counted one. */
export function percent(chance: number, exact = true): string {
  if ((chance > 0 || !exact) && chance < 0.005) return `меньше ${percents.format(0.01)}`;
  if ((chance < 1 || !exact) && chance >= 0.995) return `больше ${percents.format(0.99)}`;
  return `${exact ? "" : "около "}${percents.format(Math.round(chance * 100) / 100)}`;
}

interface ShipForms {
  readonly nominative: string;
  readonly accusative: string;
  readonly genitive: string;
  readonly genitivePlural: string;
}

const forms = (
  nominative: string,
  genitive: string,
  genitivePlural: string,
  accusative: string = nominative,
): ShipForms => ({ nominative, accusative, genitive, genitivePlural });

export const SHIP: Readonly<Record<Ship, ShipForms>> = {
  carrier: forms("авианосец", "авианосца", "авианосцев"),
  battleship: forms("линкор", "линкора", "линкоров"),
  cruiser: forms("крейсер", "крейсера", "крейсеров"),
  submarine: forms("подлодка", "подлодки", "подлодок", "подлодку"),
  destroyer: forms("эсминец", "эсминца", "эсминцев"),
  gunboat: forms("катер", "катера", "катеров"),
};

export const shipTitle = (ship: Ship): string => capital(SHIP[ship].nominative);
export const agreeing = (ship: Ship, masculine: string, feminine: string): string =>
  ship === "submarine" ? feminine : masculine;
export const sunk = (ship: Ship): string => agreeing(ship, "потоплен", "потоплена");

type Case = "nominative" | "accusative";

function kindOf(ship: Ship, ships: readonly Ship[], form: Case): string {
  const { length } = ships.filter((each) => each === ship);
  const { genitive, genitivePlural, [form]: one } = SHIP[ship];
  return length === 1 ? one : counted(one, genitive, genitivePlural)(length);
}

/** Twins share an entry: «2 эсминца». */
export const shipNames = (ships: readonly Ship[], form: Case = "nominative"): readonly string[] =>
  [...new Set(ships)].map((ship) => kindOf(ship, ships, form));

export const withLengths = (ships: readonly Ship[]): readonly string[] =>
  [...new Set(ships)].map((ship) => `${kindOf(ship, ships, "nominative")} (${LENGTHS[ship]})`);

const ANSWER: Readonly<Record<Answer["kind"], string>> = { miss: "мимо", hit: "ранил", sunk: "убил" };

export const answerText = (answer: Answer): string =>
  answer.kind === "miss" || !answer.ship
    ? ANSWER[answer.kind]
    : `${ANSWER[answer.kind]} ${SHIP[answer.ship].accusative}`;
