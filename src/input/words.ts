import { accept, refuse } from "../engine";
import type { Reading } from "./refusal";
import type { Phrases, PhraseTable } from "./vocabulary";

export const MAX_LINE_LENGTH = 200;

export type Words = readonly string[];

/** What the first words mean, and the words after them. */
export interface Found<Meaning> {
  readonly meaning: Meaning;
  readonly rest: Words;
}

/** "c5" and "c-5" stay whole, so that neither half can pair up with a neighbour: "2 c2 d" is not "2c 2d". */
const SQUARE = /(?<!\w)\p{L}\d+|(?<![\w\p{Pd}])\p{L}\p{Pd}\d+(?![\w\p{Pd}])/u;

/** A square, an ending such as "'s", a run of letters, or a run of digits. */
const WORD = new RegExp(String.raw`${SQUARE.source}|(?<=\p{L})'\p{L}+|\p{L}+|\p{N}+`, "gu");

/** Splits a line into lower-case words; punctuation only separates them. */
export function wordsOf(line: string, limit = MAX_LINE_LENGTH): Reading<Words> {
  if (line.length > limit) return refuse({ reason: "lineTooLong", limit });
  const plain = line
    .replace(/[‘’ʼ`´′]/g, "'")
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "");
  // В looks like B, and is the third letter of its own alphabet.
  if (/[Вв]\W?\d/u.test(plain)) return refuse({ reason: "cyrillicVe" });
  if (/\p{Script=Cyrillic}/u.test(plain)) return refuse({ reason: "cyrillic" });
  return accept((plain.toLowerCase().match(WORD) ?? []).map((word) => word.replace(/\p{Pd}/u, "")));
}

export const isQuestion = (line: string): boolean => /[?¿]/.test(line.normalize("NFKC"));

export const listOf = (phrases: Phrases = ""): Words => phrases.split(", ");

export const without = (phrases: Phrases | undefined, words: Words): Words =>
  words.filter((word) => !listOf(phrases).includes(word));

/** Every phrase in a table, with its meaning. */
function entriesOf<Meaning extends string>(table: PhraseTable<Meaning>): readonly [Meaning, string][] {
  return (Object.keys(table) as Meaning[]).flatMap((meaning) =>
    listOf(table[meaning]).map((phrase): [Meaning, string] => [meaning, phrase]),
  );
}

/** The longest phrase in the table that the words start with. */
export function find<Meaning extends string>(
  table: PhraseTable<Meaning>,
  words: Words,
): Found<Meaning> | undefined {
  const line = `${words.join(" ")} `;
  return entriesOf(table)
    .filter(([, phrase]) => line.startsWith(`${phrase} `))
    .map(([meaning, phrase]) => ({ meaning, rest: words.slice(phrase.split(" ").length) }))
    .sort((a, b) => a.rest.length - b.rest.length)[0];
}

/** The meanings of as many phrases as follow one another, and the words from the first unknown one on. */
export function findAll<Meaning extends string>(
  table: PhraseTable<Meaning>,
  words: Words,
): Found<readonly Meaning[]> {
  const first = find(table, words);
  if (!first) return { meaning: [], rest: words };
  const { meaning, rest } = findAll(table, first.rest);
  return { meaning: [first.meaning, ...meaning], rest };
}

/** Accepts the value only if no word is left over, so that no line is half obeyed. */
export function finish<const T>(value: T, [word]: Words): Reading<T> {
  return word === undefined ? accept(value) : refuse({ reason: "strayWord", word });
}

/** Whether one letter added, dropped or changed, or two swapped, turns `typed` into `word`. */
function isSlipFor(word: string, typed: string): boolean {
  const at = [...word, ""].findIndex((letter, i) => letter !== typed.charAt(i));
  if (at < 0) return false;
  const [meant, got] = [word.slice(at), typed.slice(at)];
  const swapped = got.charAt(1) + got.charAt(0) + got.slice(2);
  return (
    meant === swapped || meant === got.slice(1) || meant.slice(1) === got || meant.slice(1) === got.slice(1)
  );
}

/** The phrase that `typed` is one slip away from. Short phrases are one slip from too much. */
export function nearestTo(typed: string, table: PhraseTable<string>): string | undefined {
  return entriesOf(table).find(([, phrase]) => phrase.length > 3 && isSlipFor(phrase, typed))?.[1];
}
