import { accept, CLASSIC, isLaneWeapon, refuse, WEAPONS } from "../../engine";
import { likelyShotIn, shotAmong, withLanesJoined, withVerbFirst } from "./everydayWords";
import { hasRange, withoutIdle } from "./fillers";
import { latinLookalikeIn, zeOrThreeIn } from "./lookalikes";
import { findShip, findSize, readPlacement } from "./readShips";
import { isDigits, readSquares, startsLikeSquare } from "./readSquares";
import type { InputReason, InputRefusal, Reading } from "./refusal";
import { type Line, READERS, type Reader } from "./verbs";
import type { Context, Topic, Verb } from "./vocabulary";
import {
  type Found,
  find,
  findAnywhere,
  isAmong,
  isCyrillic,
  isQuestion,
  nearestTo,
  type Words,
  without,
  wordsOf,
} from "./words";

/** What a player may announce: "I resign" is a command, and "I forget" is not. */
const ANNOUNCED: readonly string[] = ["fire", "move", "place", "ready", "resign", "quit", ...WEAPONS];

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

const NO_SQUARE: readonly InputReason[] = ["notASquare", "rowMissing", "noSuchColumn"];

/** The verb that the words start with, or that they imply. */
function findVerb(words: Words, context: Context): Found<string> | undefined {
  const { verbs, leadIns, columns } = context;
  // "f 5" and "I 5" are squares, though "f" is also a verb and "I" a lead-in.
  const isLetterAndNumber = words.length === 2 && words[0]?.length === 1 && isDigits(words[1]);
  const squares = readSquares(words, context);
  const { docked = [] } = context;
  if (squares.ok && (squares.value.length > 1 ? docked.length > 0 : docked.includes("gunboat")))
    return { meaning: "place", rest: words };
  if (isLetterAndNumber || squares.ok) return { meaning: "fire", rest: words };
  const verb = find(verbs, words);
  // Before a number, "echo" is column E, even if the rest of the line is wrong.
  if (verb?.meaning === "echo" && find(columns, words) && /^\d/.test(words[1] ?? ""))
    return { meaning: "fire", rest: words };
  // A verb may also begin a ship's name, or be one. It is the ship if the name runs on, or a place follows.
  const ship = verb && find(context.ships, words);
  if (ship && (ship.rest.length < verb.rest.length || readPlacement(ship.meaning, ship.rest, context).ok))
    return { meaning: "place", rest: words };
  if (verb) return verb;
  const announced = find(verbs, find({ leadIns }, words)?.rest ?? []);
  if (announced && ANNOUNCED.includes(announced.meaning)) return announced;
  if (findShip(words, context) || findSize(words, context) || (docked[0] && READERS.place(words, context).ok))
    return { meaning: "place", rest: words };

  // A space left out, as in "firec5".
  const [first = "", ...rest] = words;
  const [start, column] = [first.slice(0, -1), first.slice(-1)];
  if (isDigits(rest[0]) && isAmong(verbs.fire, start) && find(columns, [column]))
    return { meaning: "fire", rest: [column, ...rest] };
  return startsLikeSquare(words, context) ? { meaning: "fire", rest: words } : undefined;
}

function unknown([word = "", ...rest]: Words, { verbs, hedges }: Context): InputRefusal {
  const verb = !isAmong(hedges, word) && nearestTo(word, verbs);
  if (!verb) return { reason: "unknownCommand", word };
  const details = rest.map((each) => (/\d/.test(each) ? each.toUpperCase() : each));
  return { reason: "misspeltCommand", word, meant: [verb, ...details].join(" ") };
}

/** After an English verb, Latin letters are columns A to L. Anywhere else they may be taken for the board's own. */
function lookalikeIn(words: Words, verb: Found<string>, context: Context): InputRefusal | undefined {
  const isBare = verb.rest === words && (verb.meaning === "fire" || readSquares(words, context).ok);
  return isBare || isCyrillic(words[0]) ? latinLookalikeIn(verb.rest, context) : undefined;
}

type AddedReaders = Readonly<Record<string, Reader>>;

/** Reads a verb and what follows it. */
function readCommand(typed: Words, isAsked: boolean, context: Context, added: AddedReaders): Reading<Line> {
  const words = withoutIdle(context.fillers, typed, context);
  if (words[0] === undefined) return refuse({ reason: "emptyLine" });

  const first = findVerb(words, context);
  // An added opponent has a reader of its own.
  const opponent = first?.meaning === "play" ? find(context.opponents, first.rest) : undefined;
  const verb = opponent && opponent.meaning in added ? opponent : first;
  // Initials may spell a filler or a negation, and a lane's "from" matters.
  const withFillers = ({ rest }: Found<string>): Words =>
    typed.slice(typed.indexOf(words.at(-rest.length - 1) ?? "") + 1);
  if (verb?.meaning === "initials") return READERS.initials(withFillers(verb), context);
  const isNegated = without(context.negations, words).length < words.length;
  if (isNegated && verb?.meaning !== "help") return refuse({ reason: "negated" });
  if (!verb) return refuse(zeOrThreeIn(words, context) ?? unknown(words, context));
  const lookalike = verb.meaning !== "help" && lookalikeIn(words, verb, context);
  if (lookalike) return refuse(lookalike);

  const reader = added[verb.meaning] ?? READERS[verb.meaning as Verb];
  const read = reader(isLaneWeapon(verb.meaning) ? withFillers(verb) : verb.rest, context);
  if (!read.ok) {
    const slip = NO_SQUARE.includes(read.refusal.reason) && zeOrThreeIn(verb.rest, context);
    return slip ? refuse(slip) : read;
  }
  if (isAsked && NEVER_ASKED.includes(read.value.type)) return refuse({ reason: "question" });
  const isSalvo = read.value.type === "fire" && read.value.squares.length > 1;
  const isRange = hasRange(typed.slice(typed.findIndex((word) => /\d/.test(word))), context);
  if (isSalvo && isRange) return refuse({ reason: "rangeOfShots" });
  return verb.meaning === "land" && isRange ? refuse({ reason: "badLand" }) : read;
}

/** Refusals that no other way of reading the line may overrule. */
const FINAL: readonly InputReason[] = [
  "negated",
  "question",
  "latinLookalike",
  "latinLetter",
  "rangeOfShots",
];

/** Refusals that say no more than that a word was not understood. */
const VAGUE: readonly InputReason[] = ["unknownCommand", "strayWord", ...NO_SQUARE];

/** "C3-5" is C3 to C5. */
const SHORT_RANGE = /(?<![\p{L}\d])(\p{L})(\d+)\p{Pd}(\d+)(?![\p{L}\d])/u;

/** Reads one typed line, by the usual verbs and any `added` ones. Whether the command is allowed just now is for the machine to say. */
export function parseLine(line: string, context: Context, added: AddedReaders = {}): Reading<Line> {
  const typed = wordsOf(line, context);
  if (!typed.ok) return typed;
  const isAsked = isQuestion(line);
  if (typed.value.length === 0 && isAsked) return accept({ type: "show", what: "help" });
  const read = readCommand(typed.value, isAsked, context, added);
  // "my turn, C5" turns no ship.
  const called = read.ok && read.value.type === "rotate" && shotAmong(typed.value, context);
  if (called) return accept({ type: "fire", squares: called });
  if (read.ok || FINAL.includes(read.refusal.reason)) return read;
  if (findAnywhere(context.hedges, typed.value)) return read;

  const spelt = wordsOf(line.replace(SHORT_RANGE, "$1$2-$1$3"), context);
  const plain = withVerbFirst(withLanesJoined(spelt.ok ? spelt.value : [], context), context);
  const turned = readCommand(plain, isAsked, context, added);
  if (turned.ok && ("ship" in turned.value || "at" in turned.value)) return turned;
  const squares = shotAmong(typed.value, context);
  // Several squares are a ship while any is in the dock, and then the refusal says what is wrong with it.
  if (squares && !(squares[1] && context.docked?.length)) return accept({ type: "fire", squares });
  const isVague = VAGUE.includes(read.refusal.reason) && !context.docked?.length;
  return refuse((isVague && likelyShotIn(typed.value, context)) || read.refusal);
}

/** What to show once a line has been obeyed. A change of rules is shown, since nothing else would tell of it. */
export function shownAfter(line: Line): Topic | undefined {
  if (line.type === "show") return line.what;
  if (line.type !== "set") return undefined;
  return line.preset || Object.keys(line.settings).some((name) => name in CLASSIC) ? "rules" : undefined;
}
