import { accept, refuse } from "../engine";
import { BOT_NAMES, type Command, INITIALS } from "../game";
import { readRules } from "./readRules";
import { findShip, readPlacement, readShip } from "./readShips";
import { numberOf, readSquare, readSquares } from "./readSquares";
import type { Reading } from "./refusal";
import type { PlainVerb, Topic, Verb, Vocabulary } from "./vocabulary";
import { find, findAll, finish, listOf, nearestTo, type Words, without } from "./words";

/** Asks to be shown something. The front end answers it from the view. */
export interface Query {
  readonly type: "show";
  readonly what: Topic;
}

export type Line = Command | Query;

/** Reads the words after a verb. */
type Reader = (words: Words, vocabulary: Vocabulary) => Reading<Line>;

const plain =
  (type: PlainVerb): Reader =>
  (words, { objects }) =>
    finish({ type }, without(objects[type], words));

const query =
  (what: Topic): Reader =>
  (words, { objects }) =>
    finish({ type: "show", what }, without(objects[what], words));

const withShip =
  (type: "rotate" | "remove"): Reader =>
  (words, vocabulary) => {
    const ship = readShip(words, vocabulary);
    return ship.ok ? finish({ type, ship: ship.value.meaning }, ship.value.rest) : ship;
  };

const fire: Reader = (words, vocabulary) => {
  const squares = readSquares(words, vocabulary);
  return squares.ok ? accept({ type: "fire", squares: squares.value }) : squares;
};

const random: Reader = (words, vocabulary) => {
  const ship = findShip(words, vocabulary)?.meaning;
  return ship ? refuse({ reason: "randomShip", ship }) : plain("random")(words, vocabulary);
};

const place: Reader = (words, vocabulary) => {
  const others = without(vocabulary.verbs.random, words);
  if (others.length < words.length) return random(others, vocabulary);
  const ship = readShip(words, vocabulary);
  if (!ship.ok) return ship;
  const placement = readPlacement(ship.value.meaning, ship.value.rest, vocabulary);
  return placement.ok
    ? accept({ type: "place", ship: ship.value.meaning, placement: placement.value })
    : placement;
};

const play: Reader = (words, { opponents, objects, verbs }) => {
  const found = find(opponents, words);
  if (!found) {
    const [word = ""] = words;
    const name = nearestTo(word, opponents);
    const meant = `${listOf(verbs.play)[0]} ${name}`;
    return refuse(name ? { reason: "misspeltWord", word, meant } : { reason: "opponentMissing" });
  }
  const [opponent, rest] = [found.meaning, without(objects.play, found.rest)];
  if (opponent === "again") return finish({ type: "rematch" }, rest);
  return finish(opponent === "friend" ? { type: "invite" } : { type: "play", opponent }, rest);
};

const watch: Reader = (words, { opponents }) => {
  if (words.length === 0) return accept({ type: "watch" });
  const { meaning: names, rest } = findAll(opponents, words);
  const [first, second] = names.map((name) => BOT_NAMES.find((bot) => bot === name));
  return first && second && names.length === 2
    ? finish({ type: "watch", bots: [first, second] }, rest)
    : refuse({ reason: "botsMissing" });
};

const resume: Reader = (words, vocabulary) => {
  const rest = without(vocabulary.objects.continue, words);
  const game = numberOf(rest[0], vocabulary);
  if (game === undefined) return finish({ type: "continue" }, rest);
  return game > 0 ? finish({ type: "continue", game }, rest.slice(1)) : refuse({ reason: "badGameNumber" });
};

const pace: Reader = (words, { paces }) => {
  const found = find(paces, words);
  return found
    ? finish({ type: "set", settings: { pace: found.meaning } }, found.rest)
    : refuse({ reason: "paceMissing" });
};

const rules: Reader = (words, vocabulary) => {
  if (words.length === 0) return accept({ type: "show", what: "rules" });
  const settings = readRules(words, vocabulary);
  return settings.ok ? accept({ type: "set", settings: settings.value }) : settings;
};

const initials: Reader = (words) => {
  const letters = words.join("").replaceAll("'", "").toUpperCase();
  return letters && INITIALS.test(letters)
    ? accept({ type: "initials", initials: letters })
    : refuse({ reason: "badInitials" });
};

const show: Reader = (words, vocabulary) => {
  const { board, shots, ships, help, rules, show } = vocabulary.verbs;
  const topics = { board, shots, ships, help, rules };
  const { meaning, rest } = find(topics, words) ?? { meaning: "board", rest: words };
  const [word = ""] = words;
  const topic = rest === words && nearestTo(word, topics);
  if (topic) return refuse({ reason: "misspeltWord", word, meant: `${listOf(show)[0]} ${topic}` });
  return (meaning === "rules" ? query(meaning) : READERS[meaning])(rest, vocabulary);
};

export const READERS: Readonly<Record<Verb, Reader>> = {
  fire,
  move: (words, vocabulary) => (readSquare(words, vocabulary).ok ? fire : place)(words, vocabulary),
  place,
  rotate: withShip("rotate"),
  remove: withShip("remove"),
  random,
  clear: plain("clear"),
  ready: plain("ready"),
  show,
  board: query("board"),
  shots: query("shots"),
  ships: query("ships"),
  help: () => accept({ type: "show", what: "help" }),
  rules,
  play,
  watch,
  continue: resume,
  peek: plain("peek"),
  hint: plain("hint"),
  resign: plain("resign"),
  rematch: plain("rematch"),
  quit: plain("quit"),
  debrief: plain("debrief"),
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
