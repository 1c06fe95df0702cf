import { MAX_SEED, refuse } from "../../engine";
import { readBoard, readFleet, readLand, readPreset } from "./readVariant";
import type { OptionFault, OptionReading } from "./refusal";
import type { Context } from "./vocabulary";
import { type Words, wordsOf } from "./words";

/** Enough for an address whose land fills the largest board. */
export const MAX_QUERY_LENGTH = 1000;

/** A minus sign or a decimal point would otherwise pass for a separator. */
const NOT_WHOLE = /(?<![\p{L}\d])-\d|\d\.\d/u;

const option =
  <T>(read: (words: Words, context: Context) => OptionReading<T>, reason: OptionFault) =>
  (text: string, context: Context): OptionReading<T> => {
    const words = wordsOf(text, context, MAX_QUERY_LENGTH);
    return words.ok && !NOT_WHOLE.test(text) ? read(words.value, context) : refuse({ reason });
  };

/** Each reads the value of a flag, or of the option with the same name in an address. */
export const VARIANT_OPTIONS = {
  variant: option(readPreset, "badPreset"),
  board: option(readBoard, "badBoard"),
  fleet: option(readFleet, "badFleet"),
  land: option(readLand, "badLand"),
};

export function readSeed(text: string): number | undefined {
  return /^\d{1,10}$/.test(text) && Number(text) <= MAX_SEED ? Number(text) : undefined;
}
