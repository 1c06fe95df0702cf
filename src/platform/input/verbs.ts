import { accept, byWeapon, type HouseRules, type Launch, refuse, VARIANTS } from "../../engine";
import type { Command } from "../command";
import { BOT_NAMES, OPPONENTS } from "../opponents";
import { INITIALS } from "../settings/settings";
import { withoutIdle } from "./fillers";
import { readLaunch } from "./readLaunch";
import { readRules } from "./readRules";
import { findShip, findSize, readPlacedShip, readShip, shipsOfLength } from "./readShips";
import { numberOf, readSquare, readSquares, startsLikeSquare } from "./readSquares";
import { readBoard, readFleet, readLand, readPreset } from "./readVariant";
import type { Reading } from "./refusal";
import type { Context, PlainVerb, Topic, Verb } from "./vocabulary";
import { find, findAll, finish, listOf, nearestTo, type Words, without } from "./words";

/** Asks to be shown something. The front end answers it from the view. */
export interface Query {
  readonly type: "show";
  readonly what: Topic;
}

export type Line = Command | Query;

/** Reads the words after a verb. */
export type Reader = (words: Words, context: Context) => Reading<Line>;

const plain =
  (type: PlainVerb): Reader =>
  (words, { objects }) =>
    finish({ type }, without(objects[type], words));

const query =
  (what: Topic): Reader =>
  (words, { objects }) =>
    finish({ type: "show", what }, without(objects[what], words));

/** A square picks one of several twins, with or without their name. */
const withShip =
  (type: "rotate" | "remove"): Reader =>
  (words, context) => {
    const size = findSize(words, context);
    const [sized, another] = size ? shipsOfLength(size.meaning, context) : [];
    if (sized && !another && size?.rest.length === 0) return accept({ type, ship: sized });
    // A ship's name may start with a lone letter: "U-Boot".
    const isSquare = startsLikeSquare(words, context) && !findShip(words, context);
    const named = isSquare ? undefined : readShip(words, context);
    if (named?.ok === false) return named;
    const { meaning: ship, rest = words } = named?.value ?? {};
    if (ship && !startsLikeSquare(rest, context)) return finish({ type, ship }, rest);
    const at = readSquare(rest, context);
    return at.ok ? finish({ type, ...(ship && { ship }), at: at.value.meaning }, at.value.rest) : at;
  };

const fire: Reader = (words, context) => {
  const squares = readSquares(words, context);
  return squares.ok ? accept({ type: "fire", squares: squares.value }) : squares;
};

const launch = (read: Reading<Launch>): Reading<Line> =>
  read.ok ? accept({ type: "launch", launch: read.value }) : read;

const random: Reader = (words, context) => {
  const ship = findShip(words, context)?.meaning;
  return ship ? refuse({ reason: "randomShip", ship }) : plain("random")(words, context);
};

const place: Reader = (words, context) => {
  const others = without(context.verbs.random, words);
  if (others.length < words.length) return random(others, context);
  const placed = readPlacedShip(withoutIdle(context.objects.place, words, context), context);
  return placed.ok ? accept({ type: "place", ...placed.value }) : placed;
};

const play: Reader = (words, context) => {
  const { opponents, objects, verbs } = context;
  const found = find(opponents, words);
  if (!found) {
    const [word = ""] = words;
    const name = nearestTo(word, opponents);
    const meant = `${listOf(verbs.play)[0]} ${name}`;
    return refuse(name ? { reason: "misspeltWord", word, meant } : { reason: "opponentMissing" });
  }
  const [opponent, rest] = [found.meaning, without(objects.play, found.rest)];
  if (opponent === "again") return finish({ type: "rematch" }, rest);
  return finish({ type: "play", opponent }, rest);
};

/** Starts a game on the classic board, with these rules over the player's own. */
const playWith =
  (rules: Partial<HouseRules>, reason: "arcadeOpponent" | "echoOpponent"): Reader =>
  (words, { opponents, objects }) => {
    const named = without(objects.play, words);
    const { meaning: opponent = "captain", rest = named } = find(opponents, named) ?? {};
    return opponent === "again" || !OPPONENTS.includes(opponent)
      ? refuse({ reason })
      : finish({ type: "play", opponent, rules: { ...VARIANTS.classic, ...rules } }, rest);
  };

const watch: Reader = (words, { opponents }) => {
  if (words.length === 0) return accept({ type: "watch" });
  const { meaning: names, rest } = findAll(opponents, words);
  const [first, second] = names.map((name) => BOT_NAMES.find((bot) => bot === name));
  return first && second && names.length === 2
    ? finish({ type: "watch", bots: [first, second] }, rest)
    : refuse({ reason: "botsMissing" });
};

const resume: Reader = (words, context) => {
  const rest = without(context.objects.continue, words);
  const game = numberOf(rest[0], context);
  if (game === undefined) return finish({ type: "continue" }, rest);
  return game > 0 ? finish({ type: "continue", game }, rest.slice(1)) : refuse({ reason: "badGameNumber" });
};

const tryFrom: Reader = (words, context) => {
  const shot = numberOf(words[0], context);
  return shot === undefined
    ? finish({ type: "tryFrom" }, words)
    : finish({ type: "tryFrom", shot }, words.slice(1));
};

const pace: Reader = (words, { paces }) => {
  const found = find(paces, words);
  return found
    ? finish({ type: "set", settings: { pace: found.meaning } }, found.rest)
    : refuse({ reason: "paceMissing" });
};

const rules: Reader = (words, context) => {
  if (words.length === 0) return accept({ type: "show", what: "rules" });
  const settings = readRules(words, context);
  return settings.ok ? accept({ type: "set", settings: settings.value }) : settings;
};

const variant: Reader = (words, context) => {
  if (words.length === 0) return accept({ type: "show", what: "rules" });
  const preset = readPreset(words, context);
  return preset.ok ? accept({ type: "set", preset: preset.value, settings: {} }) : preset;
};

const board: Reader = (words, context) => {
  if (numberOf(words[0], context) === undefined) return query("board")(words, context);
  const size = readBoard(words, context);
  return size.ok ? accept({ type: "set", settings: size.value }) : size;
};

const fleet: Reader = (words, context) => {
  if (numberOf(words[0], context) === undefined) return query("ships")(words, context);
  const ships = readFleet(words, context);
  return ships.ok ? accept({ type: "set", settings: { fleet: ships.value } }) : ships;
};

const land: Reader = (words, context) => {
  if (words.length === 0) return refuse({ reason: "badLand" });
  const squares = readLand(words, context);
  return squares.ok ? accept({ type: "set", settings: { land: squares.value } }) : squares;
};

const initials: Reader = (words) => {
  const letters = words.join("").replaceAll("'", "").toUpperCase();
  return letters && INITIALS.test(letters)
    ? accept({ type: "initials", initials: letters })
    : refuse({ reason: "badInitials" });
};

const show: Reader = (words, context) => {
  const { board, shots, ships, fleet, help, rules, variant, show } = context.verbs;
  const topics = { board, shots, ships: `${ships}, ${fleet}`, help, rules: `${rules}, ${variant}` };
  const { meaning, rest } = find(topics, words) ?? { meaning: "board", rest: words };
  const [word = ""] = words;
  const topic = rest === words && nearestTo(word, topics);
  if (topic) return refuse({ reason: "misspeltWord", word, meant: `${listOf(show)[0]} ${topic}` });
  return (meaning === "help" ? READERS.help : query(meaning))(rest, context);
};

export const READERS: Readonly<Record<Verb, Reader>> = {
  fire,
  ...byWeapon<Reader>((weapon) => (words, context) => launch(readLaunch(weapon, words, context))),
  move: (words, context) => (readSquare(words, context).ok ? fire : place)(words, context),
  place,
  rotate: withShip("rotate"),
  remove: withShip("remove"),
  random,
  clear: plain("clear"),
  ready: plain("ready"),
  show,
  board,
  fleet,
  land,
  variant,
  shots: query("shots"),
  ships: query("ships"),
  help: () => accept({ type: "show", what: "help" }),
  rules,
  play,
  arcade: playWith({ arms: "arsenal", miss: "plain" }, "arcadeOpponent"),
  echo: playWith({ miss: "echo", turn: "again", arms: "shells" }, "echoOpponent"),
  watch,
  continue: resume,
  peek: plain("peek"),
  hint: plain("hint"),
  resign: plain("resign"),
  rematch: plain("rematch"),
  sameFleet: plain("sameFleet"),
  seeBoards: plain("seeBoards"),
  seeResult: plain("seeResult"),
  quit: plain("quit"),
  debrief: plain("debrief"),
  tryFrom,
  back: plain("back"),
  pause: plain("pause"),
  step: plain("step"),
  forget: plain("forget"),
  undo: plain("undo"),
  keepBoth: plain("keepBoth"),
  yes: plain("yes"),
  no: plain("no"),
  initials,
  pace,
  mute: (words) => finish({ type: "set", settings: { muted: true } }, words),
  unmute: (words) => finish({ type: "set", settings: { muted: false } }, words),
};
