import * as v from "valibot";
import { type Attempt, accept, refuse } from "../../engine";
import type { ReadFault } from "../notice";

/** One kind of stored document. Every document is JSON with a `version`. */
export interface Format<T> {
  readonly version: number;
  /** In characters. */
  readonly limit: number;
  /** Must accept every version up to the current one, so old data always opens. */
  readonly schema: v.GenericSchema<unknown, T>;
  write(value: T): object;
}

const Versioned = v.object({ version: v.pipe(v.number(), v.integer()) });

export const documentOf = <T>(format: Format<T>, value: T): object => ({
  version: format.version,
  ...format.write(value),
});

export const encode = <T>(format: Format<T>, value: T): string => JSON.stringify(documentOf(format, value));

/** Gives nothing for text that is not JSON. */
export function parseJson(text: string): unknown {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  return json.success ? json.output : undefined;
}

export function readDocument<T>(format: Format<T>, document: unknown): Attempt<T, ReadFault> {
  if (!v.is(Versioned, document)) return refuse("damaged");
  if (document.version > format.version) return refuse("newer");
  const parsed = v.safeParse(format.schema, document);
  if (!parsed.success) return refuse("damaged");
  return encode(format, parsed.output).length > format.limit ? refuse("oversized") : accept(parsed.output);
}

/** The version is written first. A newer document may be past our limit, so only its start is looked at. */
export const isNewer = ({ version }: Format<unknown>, text = ""): boolean =>
  Number(/^\s*\{\s*"version"\s*:\s*(\d+)/.exec(text.slice(0, 100))?.[1]) > version;

export function decode<T>(format: Format<T>, text: string): Attempt<T, ReadFault> {
  if (isNewer(format, text)) return refuse("newer");
  return text.length > format.limit ? refuse("oversized") : readDocument(format, parseJson(text));
}
