/** Every phrase that takes one choice from each part, in order. Choices are split by "|", and may be empty. */
export const everyOf = (...parts: readonly string[]): string =>
  parts
    .reduce((heads, part) => heads.flatMap((head) => part.split("|").map((tail) => head + tail)), [""])
    .join(", ");

/** The phrases for each length of ship, given how a language says the lengths from one to five. */
export const bySize = (
  numbers: string,
  phrases: (number: string) => readonly string[],
): Readonly<Record<string, string>> =>
  Object.fromEntries(numbers.split(", ").map((number, at) => [at + 1, phrases(number).join(", ")]));
