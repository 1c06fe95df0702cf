import * as v from "valibot";
import { type Attempt, accept, refuse } from "../engine";
import type { Kept } from "../game";

/** One kind of stored document. Every document is JSON with a `version`. */
export interface Format<T> {
  readonly what: Kept;
  readonly version: number;
  /** In characters. */
  readonly limit: number;
  /** Must accept every version up to the current one, so old data always opens. */
  readonly schema: v.GenericSchema<unknown, T>;
  readonly write: (value: T) => object;
}

const Versioned = v.object({ version: v.pipe(v.number(), v.integer()) });

export function encode<T>(format: Format<T>, value: T): string {
  return JSON.stringify({ version: format.version, ...format.write(value) });
}

export function decode<T>(format: Format<T>, text: string): Attempt<T, "damaged" | "newer" | "oversized"> {
  if (text.length > format.limit) return refuse("oversized");
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success || !v.is(Versioned, json.output)) return refuse("damaged");
  if (json.output.version > format.version) return refuse("newer");
  const parsed = v.safeParse(format.schema, json.output);
  return parsed.success ? accept(parsed.output) : refuse("damaged");
}
