import { accept, refuse } from "../../engine";
import type { Reading } from "./refusal";
import type { Context, Phrases, PhraseTable } from "./vocabulary";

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

export const isCyrillic = (text = ""): boolean => /\p{Script=Cyrillic}/u.test(text);

/** Splits a line into lower-case words; punctuation only separates them. */
export function wordsOf(line: string, { letters }: Context, limit = MAX_LINE_LENGTH): Reading<Words> {
  if (line.length > limit) return refuse({ reason: "lineTooLong", limit });
  const plain = line
    .replace(/[‘’ʼ`´′]/g, "'")
    .normalize("NFKC")
    .replace(/[\p{Cf}\p{M}]/gu, "");
  // В looks like B, and is the third letter of its own alphabet.
  if (isCyrillic(plain) && !isCyrillic(letters[0]))
    return refuse({ reason: /[Вв]\W?\d/u.test(plain) ? "cyrillicVe" : "cyrillic" });
  return accept((plain.toLowerCase().match(WORD) ?? []).map((word) => word.replace(/\p{Pd}/u, "")));
}

export const isQuestion = (line: string): boolean => /[?¿]/.test(line.normalize("NFKC"));

export const listOf = (phrases: Phrases = ""): Words => phrases.split(", ");

/** Words are compared without their accents. Й is a letter of its own, and so is any that stands alone: Ё is no column. */
export const fold = (text: string): string =>
  text.replace(/\p{L}{2,}/gu, (word) =>
    word
      .normalize("NFD")
      .replace(/(?<!и)\p{M}/gu, "")
      .replaceAll("ß", "ss")
      .normalize("NFC"),
  );

const foldedLists = new Map<Phrases, Words>();

/** Remembered, since every key typed reads the whole vocabulary. */
export function foldedListOf(phrases: Phrases = ""): Words {
  const list = foldedLists.get(phrases) ?? listOf(fold(phrases));
  foldedLists.set(phrases, list);
  return list;
}

export const isAmong = (phrases: Phrases | undefined, word: string): boolean =>
  foldedListOf(phrases).includes(fold(word));

export const without = (phrases: Phrases | undefined, words: Words): Words =>
  words.filter((word) => !isAmong(phrases, word));

/** Every phrase in a table, folded, with its meaning. */
function entriesOf<Meaning extends string>(table: PhraseTable<Meaning>): readonly [Meaning, string][] {
  return (Object.keys(table) as Meaning[]).flatMap((meaning) =>
    foldedListOf(table[meaning]).map((phrase): [Meaning, string] => [meaning, phrase]),
  );
}

/** The longest phrase in the table that the words start with. */
export function find<Meaning extends string>(
  table: PhraseTable<Meaning>,
  words: Words,
): Found<Meaning> | undefined {
  const line = `${fold(words.join(" "))} `;
  return entriesOf(table)
    .filter(([, phrase]) => line.startsWith(`${phrase} `))
    .map(([meaning, phrase]) => ({ meaning, rest: words.slice(phrase.split(" ").length) }))
    .sort((a, b) => a.rest.length - b.rest.length)[0];
}

/** The first of these phrases anywhere in the words, with the words on either side of it. */
export function findAnywhere(phrases: Phrases, words: Words): { before: Words; rest: Words } | undefined {
  for (const at of words.keys()) {
    const found = find({ phrases }, words.slice(at));
    if (found) return { before: words.slice(0, at), rest: found.rest };
  }
  return undefined;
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
  return Object.values(table)
    .flatMap(listOf)
    .find((phrase) => phrase.length > 3 && isSlipFor(fold(phrase), fold(typed)));
}
