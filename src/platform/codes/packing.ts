// Ways to keep a link short, and safe in any chat.

const LETTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** The lowest digit comes first. */
const numberFrom = (digits: readonly number[], base: number): bigint =>
  digits.reduceRight((sum, digit) => sum * BigInt(base) + BigInt(digit), 0n);

const digitsOf = (value: bigint, base: number): number[] =>
  value === 0n ? [] : [Number(value % BigInt(base)), ...digitsOf(value / BigInt(base), base)];

/** Only letters and digits, so that no chat app takes a part for punctuation. The 1 keeps the last zeros. */
export const toLetters = (bytes: readonly number[]): string =>
  digitsOf(numberFrom([...bytes, 1], 256), LETTERS.length)
    .map((digit) => LETTERS[digit])
    .join("");

/** Gives nothing unless the text is exactly what `toLetters` would write. */
export function fromLetters(text: string): readonly number[] | undefined {
  const digits = [...text].map((letter) => LETTERS.indexOf(letter));
  if (digits.includes(-1)) return undefined;
  const bytes = digitsOf(numberFrom(digits, LETTERS.length), 256).slice(0, -1);
  return toLetters(bytes) === text ? bytes : undefined;
}

/** Different numbers below `size`, each written as its place among those left: a hundred fit in 68 bytes. */
export function packDistinct(numbers: readonly number[], size: number): readonly number[] {
  const value = numbers.reduceRight((sum, number, i) => {
    const place = number - numbers.slice(0, i).filter((earlier) => earlier < number).length;
    return sum * BigInt(size - i) + BigInt(place);
  }, 0n);
  const bytes = digitsOf(value, 256);
  return [numbers.length, bytes.length, ...bytes];
}

/** Takes such a list off the front of the bytes. */
export function takeDistinct(bytes: number[], size: number): number[] {
  const [count = 0, length = 0] = bytes.splice(0, 2);
  const left = Array.from({ length: size }, (_, i) => i);
  let value = numberFrom(bytes.splice(0, length), 256);
  return Array.from({ length: Math.min(count, size) }).flatMap(() => {
    const base = BigInt(left.length);
    const taken = left.splice(Number(value % base), 1);
    value /= base;
    return taken;
  });
}
