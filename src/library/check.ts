import { type Board, isOnBoard, isSquare, MAX_SEED, type Square, squaresOn } from "../engine";
import { BattleshipError, type Reason } from "./error";

const LONGEST_QUOTE = 40;

export function fail(reason: Reason, message: string): never {
  throw new BattleshipError(reason, message);
}

/** Any value at all, short enough for a message. */
function quote(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, LONGEST_QUOTE));
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value ? "an object" : String(value).slice(0, LONGEST_QUOTE);
}

export function expected(reason: Reason, what: string, value: unknown): never {
  return fail(reason, `Expected ${what}, but got ${quote(value)}.`);
}

export function oneOf<T>(reason: Reason, what: string, choices: readonly T[], value: unknown): T {
  return choices.find((each) => each === value) ?? expected(reason, `${what} (${choices.join(", ")})`, value);
}

export function whole(reason: Reason, what: string, least: number, most: number, value: unknown): number {
  return typeof value === "number" && Number.isInteger(value) && value >= least && value <= most
    ? value
    : expected(reason, `${what} from ${least} to ${most}`, value);
}

export function list(reason: Reason, what: string, most: number, value: unknown): readonly unknown[] {
  return Array.isArray(value) && value.length <= most
    ? [...value]
    : expected(reason, `a list of up to ${most} ${what}`, value);
}

/** If the names are given, any other is refused, so that a misspelt option is not silently ignored. */
export function fields(
  reason: Reason,
  what: string,
  value: unknown,
  names?: readonly string[],
): Readonly<Record<string, unknown>> {
  if (typeof value !== "object" || !value || Array.isArray(value))
    return expected(reason, `${what} as an object`, value);
  if (names) for (const name of Object.keys(value)) oneOf(reason, `one of ${what}`, names, name);
  return value as Record<string, unknown>;
}

export function squareFrom(reason: Reason, value: unknown): Square {
  const name = typeof value === "string" ? value.toUpperCase() : "";
  return isSquare(name) ? name : expected(reason, 'a square such as "C5"', value);
}

export function waterFrom(reason: Reason, value: unknown, board: Board): Square {
  const square = squareFrom(reason, value);
  if (!isOnBoard(square, board))
    fail(reason, `${square} is off the board, which ends at ${squaresOn(board).at(-1)}.`);
  return board.land.includes(square) ? fail(reason, `${square} is land.`) : square;
}

export const seedFrom = (value: unknown = Math.floor(Math.random() * MAX_SEED)): number =>
  whole("badSeed", "a whole seed", 0, MAX_SEED, value);
