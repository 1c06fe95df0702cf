import type { Square } from "../../engine";

/** As many as the largest fleet fires, and all on the smallest board. */
const EXAMPLE_SALVO: readonly Square[] = [
  "A1",
  "B2",
  "C3",
  "D4",
  "E5",
  "F6",
  "A3",
  "B4",
  "C5",
  "D6",
  "E1",
  "F2",
];

/** A longer list is tiring to hear, and the board shows which squares are meant. */
const MOST_NAMED = 6;

export const exampleSalvo = (shots: number): readonly Square[] => EXAMPLE_SALVO.slice(0, shots);

/** The items of a list, with the end of a long one summed up by `more`, whose count is never below three. */
export function shortened(items: readonly string[], more: (count: number) => string): readonly string[] {
  if (items.length <= MOST_NAMED) return items;
  const named = items.slice(0, MOST_NAMED - 2);
  return [...named, more(items.length - named.length)];
}
