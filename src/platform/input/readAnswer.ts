import { accept, LENGTHS, refuse, type Ship, type Square, type StatedAnswer } from "../../engine";
import { latinLookalikeIn } from "./lookalikes";
import { findShip, findSize, readShip, shipsOfLength } from "./readShips";
import { numberOf, readSquare } from "./readSquares";
import type { Reading } from "./refusal";
import type { Context } from "./vocabulary";
import { type Found, find, isAmong, isCyrillic, isQuestion, nearestTo, type Words, wordsOf } from "./words";

type Term = keyof Context["answers"];

interface Part {
  readonly term?: Term;
  /** The words of a term. */
  readonly said?: string;
  readonly ship?: Ship;
  readonly length?: number;
  readonly square?: Square;
  readonly echo?: number;
}

/** No phrase runs across these: "no hit" is a miss, and "no, hit" is not. */
const PAUSE = /[\p{Terminal_Punctuation}…—–]|\s-|-\s/u;

/** The terms that make an answer, in alphabetical order. */
const KINDS: Readonly<Record<string, StatedAnswer["kind"]>> = {
  miss: "miss",
  hit: "hit",
  "afloat hit": "hit",
  sunk: "sunk",
  "hit sunk": "sunk",
};

const RESULTS: readonly Term[] = ["miss", "hit", "sunk", "afloat"];

const OPPOSITES: Partial<Record<Term, Term>> = { hit: "miss", sunk: "afloat" };

/** Reads what follows a "not": "didn't hit me" is a miss, and "not quite a miss" says nothing for sure. */
function readDenied(words: Words, context: Context): Reading<Found<Part>> {
  if (isAmong(context.afterNot, words[0] ?? "")) return readDenied(words.slice(1), context);
  const found = find(context.answers, words);
  const term = found && OPPOSITES[found.meaning];
  return term ? accept({ meaning: { term }, rest: found.rest }) : refuse({ reason: "notAnAnswer" });
}

/** Where an echo is due, "echo 3" is that echo. Anywhere else it is the square E3. */
function readPart(words: Words, context: Context, isEchoDue: boolean): Reading<Found<Part>> {
  const size = isEchoDue ? undefined : findSize(words, context);
  if (size) return accept({ ...size, meaning: { length: size.meaning } });
  // «a 3 casillas» is a distance, and not the square A3.
  const [first = "", , unit = "", more] = words;
  if (isEchoDue && !more && isAmong(context.fillers, first) && isAmong(context.answers.echo, unit))
    return accept({ meaning: {}, rest: words.slice(1) });
  const square = readSquare(words, context);
  const term = find(context.answers, words);
  if (square.ok && !(isEchoDue && term?.meaning === "echo"))
    return accept({ ...square.value, meaning: { square: square.value.meaning } });
  if (term?.meaning === "not")
    return term.rest.length > 0
      ? readDenied(term.rest, context)
      : accept({ ...term, meaning: { term: "no" } });
  const said = words.slice(0, words.length - (term?.rest.length ?? 0)).join(" ");
  if (term) return accept({ ...term, meaning: { term: term.meaning, said } });
  const [word = "", ...rest] = words;
  const echo = numberOf(word, context);
  if (echo !== undefined) return accept({ meaning: { echo }, rest });
  if (!findShip(words, context) && !nearestTo(word, context.ships))
    return refuse({ reason: "strayInAnswer", word });
  const ship = readShip(words, context);
  return ship.ok ? accept({ ...ship.value, meaning: { ship: ship.value.meaning } }) : ship;
}

function readParts(
  [clause, ...others]: readonly Words[],
  context: Context,
  hasEchoes: boolean,
  isAfterMiss = false,
): Reading<readonly Part[]> {
  if (!clause) return accept([]);
  if (clause.length === 0) return readParts(others, context, hasEchoes, isAfterMiss);
  const part = readPart(clause, context, hasEchoes && isAfterMiss);
  if (!part.ok) return part;
  const more = readParts(
    [part.value.rest, ...others],
    context,
    hasEchoes,
    isAfterMiss || part.value.meaning.term === "miss",
  );
  return more.ok ? accept([part.value.meaning, ...more.value]) : more;
}

/** A number after "the" or "my" is a ship's size, and no echo. "One" may be any ship. */
const withSizes = (parts: readonly Part[]): readonly Part[] =>
  parts.map((part, at) =>
    part.echo && part.echo > 1 && part.echo <= LENGTHS.carrier && parts[at - 1]?.term === "padding"
      ? { length: part.echo }
      : part,
  );

/**
 * Reads the answer to a shot at `called`: "miss", "miss, echo 3", "hit, not sunk", "you sank my cruiser", or just "cruiser".
 * With nothing called, the line may name any square.
 */
export function readAnswer(
  line: string,
  called: Square | undefined,
  context: Context,
  hasEchoes = false,
): Reading<StatedAnswer & { readonly square?: Square }> {
  const words = wordsOf(line, context);
  if (!words.ok) return words;
  if (isQuestion(line)) return refuse({ reason: "question" });
  const lookalike = isCyrillic(line) && latinLookalikeIn(words.value, context);
  if (lookalike) return refuse(lookalike);
  // In mid-line, a result's initial is more likely a lost apostrophe: "my destroyer s hit".
  const initial = words.value
    .slice(1, -1)
    .find((word) => word.length === 1 && find({ sunk: context.answers.sunk }, [word]));
  if (initial) return refuse({ reason: "strayInAnswer", word: initial });
  const clauses = line.split(PAUSE).map((clause) => wordsOf(clause, context));
  const read = readParts(
    clauses.map((clause) =>
      clause.ok && !isAmong(context.exclamations, clause.value.join(" ")) ? clause.value : [],
    ),
    context,
    hasEchoes,
  );
  if (!read.ok) return read;
  const parts = withSizes(read.value);

  const [square, named] = new Set([called, ...parts.map((part) => part.square)].filter((each) => each));
  if (square && named) return refuse({ reason: "otherSquare", named, called: square });
  const [length, otherLength] = new Set(parts.flatMap((part) => part.length ?? []));
  const [byName, another] = new Set(parts.flatMap((part) => part.ship ?? []));
  if (byName && length && LENGTHS[byName] !== length)
    return refuse({ reason: "wrongLength", ship: byName, length });
  const [bySize, alike] = length ? shipsOfLength(length, context) : [];
  const ship = byName ?? (alike ? undefined : bySize);
  const terms = parts.flatMap(({ term }) => (term && term !== "padding" ? term : []));
  const stated = parts.filter(({ term }) => term && RESULTS.includes(term));
  const results = [...new Set(stated.map(({ term }) => term))].sort();
  // A ship alone is a sinking, but "3 squares" alone may be an echo.
  const isShipAlone = terms.length === 0 && (byName || (length && words.value.length === 1));
  const kind = isShipAlone ? "sunk" : KINDS[results.join(" ")];
  if (!kind) return refuse({ reason: results.length > 1 ? "mixedAnswer" : "notAnAnswer" });
  // "water, you missed" is one answer, but "miss miss" may be two. A "no" after an answer may take it back.
  const isRepeated = new Set(stated.map(({ term, said }) => `${term} ${said}`)).size < stated.length;
  if (isRepeated || terms.lastIndexOf("no") > terms.indexOf("miss")) return refuse({ reason: "mixedAnswer" });
  const [echo, secondEcho] = parts.flatMap((part) => part.echo ?? []);
  if (kind !== "miss" && (echo !== undefined || terms.includes("echo")))
    return refuse({ reason: "echoNeedsMiss" });
  // A number before the miss may be counting misses.
  const isCount =
    echo !== undefined &&
    !terms.includes("echo") &&
    parts.findIndex((part) => part.echo === echo) < parts.findLastIndex(({ term }) => term === "miss");
  return another ||
    otherLength ||
    isCount ||
    secondEcho !== undefined ||
    ((ship || length) && kind === "miss")
    ? refuse({ reason: "mixedAnswer" })
    : accept({
        kind,
        ship,
        ...(length && !ship && { length }),
        ...(echo !== undefined && { echo }),
        ...(square && !called && { square }),
      });
}
