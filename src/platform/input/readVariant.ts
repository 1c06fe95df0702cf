import {
  ALL_SQUARES,
  type Attempt,
  accept,
  type BoardSize,
  CLASSIC,
  checkVariant,
  fleetOf,
  type HouseRules,
  LEAST_SIDE,
  LENGTHS,
  MOST_SHIPS,
  MOST_SIDE,
  type Preset,
  presetRules,
  type Rules,
  refuse,
  type Ship,
  type Square,
  VARIANTS,
  type VariantRefusal,
  withArmsRule,
} from "../../engine";
import { numberOf, readSquares } from "./readSquares";
import type { OptionReading } from "./refusal";
import type { Context } from "./vocabulary";
import { find, type Words, without } from "./words";

/** Reads "quick" or "sea battle". */
export function readPreset(words: Words, { presets }: Context): OptionReading<Preset> {
  const found = find(presets, words);
  return found?.rest.length === 0 ? accept(found.meaning) : refuse({ reason: "badPreset" });
}

/** Reads "12x10" or "12 by 10". */
export function readBoard(words: Words, context: Context): OptionReading<BoardSize> {
  const parts = words.flatMap((word) => word.match(/\d+|\D+/g) ?? []);
  const [columns = 0, rows = 0, ...extra] = without(context.by, parts).map((word) => numberOf(word, context));
  const fits = [columns, rows].every((side) => side >= LEAST_SIDE && side <= MOST_SIDE);
  return fits && extra.length === 0 ? accept({ columns, rows }) : refuse({ reason: "badBoard" });
}

/** Reads ships' lengths, in any order. */
export function readFleet(words: Words, context: Context): OptionReading<readonly Ship[]> {
  const lengths = words.map((word) => numberOf(word, context) ?? 0);
  if (lengths.length === 0 || lengths.some((length) => !Object.values(LENGTHS).includes(length)))
    return refuse({ reason: "badFleet" });
  return lengths.length > MOST_SHIPS ? refuse({ reason: "tooManyShips" }) : accept(fleetOf(lengths));
}

/** Reads squares or "none". Whether they are on the board is for `checkVariant` to say, once the board is known. */
export function readLand(words: Words, context: Context): OptionReading<readonly Square[]> {
  if (without(context.none, words).length === 0) return accept([]);
  const variant = { ...context.variant, columns: MOST_SIDE, rows: MOST_SIDE };
  const squares = readSquares(words, { ...context, variant });
  return squares.ok
    ? accept(ALL_SQUARES.filter((square) => squares.value.includes(square)))
    : refuse({ reason: "badLand" });
}

/** What the flags of a command, or the options of an address, say about the game. */
export interface Choices extends Partial<HouseRules> {
  readonly variant?: Preset | undefined;
  readonly board?: BoardSize | undefined;
  readonly fleet?: readonly Ship[] | undefined;
  readonly land?: readonly Square[] | undefined;
}

/** The rules that these choices settle. An explicit one wins over a preset's, and a custom variant starts from classic. */
export function chosenRules({
  variant,
  board,
  fleet,
  land,
  ...house
}: Choices): Attempt<Partial<Rules>, VariantRefusal> {
  const start = variant ? presetRules(variant) : (board || fleet || land) && VARIANTS.classic;
  const rules = {
    ...start,
    ...board,
    ...(fleet && { fleet }),
    ...(land && { land }),
    ...withArmsRule(house, CLASSIC),
  };
  const fault = start && checkVariant({ ...CLASSIC, ...rules });
  return fault ? refuse(fault) : accept(rules);
}
