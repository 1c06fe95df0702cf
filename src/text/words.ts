import { type Attempt, accept, refuse } from "../engine";

export const MAX_LINE_LENGTH = 200;

/** A value read from typed text, or the reason in words why it could not be read. */
export type Reading<T> = Attempt<T, string>;

export function oneOf<T extends string>(choices: readonly T[], word: string | undefined): T | undefined {
  return choices.find((choice) => choice === word);
}

/** Splits a line into lower-case runs of letters and runs of digits; punctuation only separates them. */
export function wordsOf(line: string): Reading<readonly string[]> {
  if (line.length > MAX_LINE_LENGTH)
    return refuse(`That line is too long: the limit is ${MAX_LINE_LENGTH} characters.`);
  const plain = line.normalize("NFKC").replace(/\p{Cf}/gu, "");
  // В looks like B, and is the third letter of its own alphabet.
  if (/[Вв]\W?\d/u.test(plain)) {
    return refuse("That letter is Cyrillic and could mean B or C. Type a Latin letter from A to J.");
  }
  if (/\p{Script=Cyrillic}/u.test(plain))
    return refuse("That letter is Cyrillic. Type a Latin letter from A to J.");
  return accept(plain.trim() === "?" ? ["help"] : (plain.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? []));
}

/** Whether one letter added, dropped or changed, or two swapped, turns `typed` into `word`. */
export function isSlipFor(word: string, typed: string): boolean {
  const at = [...word, ""].findIndex((letter, i) => letter !== typed.charAt(i));
  if (at < 0) return false;
  const [meant, got] = [word.slice(at), typed.slice(at)];
  const swapped = got.charAt(1) + got.charAt(0) + got.slice(2);
  return (
    meant === swapped || meant === got.slice(1) || meant.slice(1) === got || meant.slice(1) === got.slice(1)
  );
}
