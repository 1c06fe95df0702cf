import { columnOf, rowOf, type Square } from "../../engine";
import { hasRange, withoutIdle } from "./fillers";
import { latinLookalikeIn } from "./lookalikes";
import { findShip, findSize } from "./readShips";
import { numberOf, readSquare, readSquares } from "./readSquares";
import type { InputRefusal } from "./refusal";
import type { Context } from "./vocabulary";
import { find, isAmong, listOf, type Words, without } from "./words";

/** What may be said around a shot. "hit" is left out, since "C5 hit" is an answer. */
const idleIn = ({ fillers, leadIns, chatter, verbs, answers }: Context): string =>
  [fillers, leadIns, chatter, ...without(answers.hit, listOf(verbs.fire))].join(", ");

/** Puts "column C row 7", in either order, together as one square. A row or a column alone stays as it is. */
export function withLanesJoined(words: Words, context: Context): Words {
  const [column, row] = [context.lanes.column, context.lanes.row].map((lane) =>
    words.findIndex((word) => isAmong(lane, word)),
  ) as [number, number];
  const [letter = "", number] = [words[column + 1], numberOf(words[row + 1], context)];
  if (column < 0 || row < 0 || !number) return words;
  const square = `${find(context.spokenColumns, [letter])?.meaning.toLowerCase() ?? letter}${number}`;
  return words.flatMap((word, at) =>
    at === column ? square : [column + 1, row, row + 1].includes(at) ? [] : word,
  );
}

/** What is left of a line without the everyday words, with each spoken letter as its column. */
function essentialsOf(typed: Words, context: Context): Words {
  const idle = idleIn(context);
  const kept: string[] = [];
  for (let words = withLanesJoined(typed, context); words[0] !== undefined; ) {
    const rest = find({ idle }, words)?.rest;
    const isPhrase = rest && words.length - rest.length > 1;
    const spoken = numberOf(words[1], context) && find(context.spokenColumns, words);
    // A dropped phrase leaves a filler behind, so that its neighbours can't pair up as a square.
    kept.push(isPhrase ? "please" : spoken ? spoken.meaning.toLowerCase() : words[0]);
    words = isPhrase ? rest : words.slice(1);
  }
  return withoutIdle(idle, kept, context);
}

/** The squares of a line that says nothing else: "ok, let's go with C5 then". */
export function shotAmong(typed: Words, context: Context): readonly Square[] | undefined {
  const words = essentialsOf(typed, context);
  const squares = readSquares(words, context);
  if (!squares.ok || latinLookalikeIn(words, context)) return undefined;
  const isRange = hasRange(typed.slice(typed.findIndex((word) => /\d/.test(word))), context);
  return squares.value.length > 1 && isRange ? undefined : squares.value;
}

/** Offers a shot for a line with one square among unknown words, unless any word points to something else. */
export function likelyShotIn(typed: Words, context: Context): InputRefusal | undefined {
  const words = essentialsOf(typed, context);
  const [found, another] = words.flatMap((_, at) => {
    const square = readSquare(words.slice(at), context);
    return square.ok
      ? { square: square.value.meaning, others: [...words.slice(0, at), ...square.value.rest] }
      : [];
  });
  const { verbs, answers, letters, headings, lanes } = context;
  const { miss, hit, sunk, not, no } = answers;
  const meansMore = (word: string, at: number, all: Words): boolean =>
    /\d/.test(word) ||
    [verbs, headings, lanes, { miss, hit, sunk, not, no }].some(
      (table) => word.length > 1 && find<string>(table, all.slice(at)),
    ) ||
    (findShip(all.slice(at), context) ?? findSize(all.slice(at), context)) !== undefined;
  const word = found?.others[0];
  if (!word || another || found.others.some(meansMore) || latinLookalikeIn(words, context)) return undefined;
  const meant = `${listOf(verbs.fire)[0]} ${letters[columnOf(found.square)]}${rowOf(found.square) + 1}`;
  return { reason: "likelyShot", word, meant };
}

/** A line with its verb first, as commands have it: without "ok" before it, or turned round from „Kreuzer drehen“. */
export function withVerbFirst(typed: Words, context: Context): Words {
  const { chatter, leadIns, verbs } = context;
  const rest = find({ chatter, leadIns }, typed)?.rest;
  if (rest && !readSquare(typed, context).ok) return withVerbFirst(rest, context);
  const { place, move, rotate, remove } = verbs;
  const verb = typed.find((word) => find({ place, move, rotate, remove }, [word]));
  return verb ? [verb, ...typed.filter((_, at) => at !== typed.indexOf(verb))] : typed;
}
