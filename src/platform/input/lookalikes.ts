import { COLUMNS } from "../../engine";
import type { InputRefusal } from "./refusal";
import type { Context } from "./vocabulary";
import type { Words } from "./words";

/** Latin letters, and the Cyrillic columns that they look like. A is the first column in both alphabets. */
const TWINS = new Map([
  ["B", "В"],
  ["E", "Е"],
  ["K", "К"],
  ["M", "М"],
]);

const ZE = "З";

const lettersShown = ({ letters, variant }: Context): Words => letters.slice(0, variant.columns);

/** Refuses the first Latin column that looks like another one on this board. */
export function latinLookalikeIn(words: Words, context: Context): InputRefusal | undefined {
  const shown = lettersShown(context);
  for (const word of words) {
    const letter = word.replace(/\d+$/, "").toUpperCase();
    const byShape = TWINS.get(letter);
    if (!byShape || !shown.includes(byShape)) continue;
    const byPlace = shown.find((_, index) => COLUMNS[index] === letter);
    return byPlace
      ? { reason: "latinLookalike", letter, byShape, byPlace }
      : { reason: "latinLetter", letter, byShape };
  }
  return undefined;
}

/** Explains words that would be a square if З and 3 changed places: "35" for З5, or «АЗ» for А3. */
export function zeOrThreeIn(words: Words, context: Context): InputRefusal | undefined {
  const shown = lettersShown(context);
  const slip = new RegExp(`(^| )(3 ?([1-9]|1[0-2])|[${shown.join("")}] ?${ZE})( |$)`, "iu");
  return shown.includes(ZE) && slip.test(words.join(" "))
    ? { reason: "letterOrDigit", letter: ZE, digit: "3" }
    : undefined;
}
