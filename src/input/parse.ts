import { accept, CLASSIC, refuse, WEAPONS } from "../engine";
import { readPastedLink } from "./address";
import { type Line, READERS } from "./commands";
import { findShip } from "./readShips";
import { isDigits, readSquares, startsLikeSquare } from "./readSquares";
import type { InputRefusal, Reading } from "./refusal";
import type { Context, Topic, Verb } from "./vocabulary";
import { type Found, find, isQuestion, listOf, nearestTo, type Words, without, wordsOf } from "./words";

export type { Line, Query } from "./commands";

/** What a player may announce: "I resign" is a command, and "I forget" is not. */
const ANNOUNCED: readonly Verb[] = ["fire", "move", "place", "ready", "resign", "quit", ...WEAPONS];

/** What a question must not set off. A shot is not among them: "C5?" is how many people call one. */
const NEVER_ASKED: readonly Line["type"][] = [
  "resign",
  "quit",
  "forget",
  "clear",
  "random",
  "ready",
  "yes",
  "set",
];

/** The verb that the words start with, or that they imply. */
function findVerb(words: Words, context: Context): Found<Verb> | undefined {
  const { verbs, leadIns, columns } = context;
  // "f 5" and "I 5" are squares, though "f" is also a verb and "I" a lead-in.
  const isLetterAndNumber = words.length === 2 && words[0]?.length === 1 && isDigits(words[1]);
  if (isLetterAndNumber || readSquares(words, context).ok) return { meaning: "fire", rest: words };
  const verb = find(verbs, words);
  if (verb) return verb;
  const announced = find(verbs, find({ leadIns }, words)?.rest ?? []);
  if (announced && ANNOUNCED.includes(announced.meaning)) return announced;
  if (findShip(words, context)) return { meaning: "place", rest: words };

  // A space left out, as in "firec5".
  const [first = "", ...rest] = words;
  const [start, column] = [first.slice(0, -1), first.slice(-1)];
  if (isDigits(rest[0]) && listOf(verbs.fire).includes(start) && find(columns, [column]))
    return { meaning: "fire", rest: [column, ...rest] };
  return startsLikeSquare(words, context) ? { meaning: "fire", rest: words } : undefined;
}

function unknown([word = "", ...rest]: Words, { verbs }: Context): InputRefusal {
  const verb = nearestTo(word, verbs);
  if (!verb) return { reason: "unknownCommand", word };
  const details = rest.map((each) => (/\d/.test(each) ? each.toUpperCase() : each));
  return { reason: "misspeltCommand", word, meant: [verb, ...details].join(" ") };
}

/** Whether a range word follows a square, as in "A1 to A5". */
function hasRange(words: Words, { ranges }: Context): boolean {
  const after = words.slice(words.findIndex((word) => /\d/.test(word)));
  return without(ranges, after).length < after.length;
}

/** Reads one typed line. Whether the command is allowed just now is for the machine to say. */
export function parse(line: string, context: Context): Reading<Line> {
  const link = readPastedLink(line);
  if (link) return accept(link);
  const typed = wordsOf(line);
  if (!typed.ok) return typed;
  if (typed.value.length === 0 && isQuestion(line)) return accept({ type: "show", what: "help" });
  const words = without(context.fillers, typed.value);
  if (words[0] === undefined) return refuse({ reason: "emptyLine" });

  const verb = findVerb(words, context);
  // Initials may spell a filler or a negation, and a torpedo's "from" matters.
  const withFillers = ({ rest }: Found<Verb>): Words =>
    typed.value.slice(typed.value.indexOf(words.at(-rest.length - 1) ?? "") + 1);
  if (verb?.meaning === "initials") return READERS.initials(withFillers(verb), context);
  const isNegated = without(context.negations, words).length < words.length;
  if (isNegated && verb?.meaning !== "help") return refuse({ reason: "negated" });
  if (!verb) return refuse(unknown(words, context));

  const read = READERS[verb.meaning](verb.meaning === "torpedo" ? withFillers(verb) : verb.rest, context);
  if (!read.ok) return read;
  if (isQuestion(line) && NEVER_ASKED.includes(read.value.type)) return refuse({ reason: "question" });
  const isSalvo = read.value.type === "fire" && read.value.squares.length > 1;
  if (isSalvo && hasRange(typed.value, context)) return refuse({ reason: "rangeOfShots" });
  return verb.meaning === "land" && hasRange(typed.value, context) ? refuse({ reason: "badLand" }) : read;
}

/** What to show once a line has been obeyed. A change of rules is shown, since nothing else would tell of it. */
export function shownAfter(line: Line): Topic | undefined {
  if (line.type === "show") return line.what;
  if (line.type !== "set") return undefined;
  return line.preset || Object.keys(line.settings).some((name) => name in CLASSIC) ? "rules" : undefined;
}
