import { accept, CLASSIC, HOUSE_RULES, RULE_NAMES, refuse } from "../engine";
import { BOT_NAMES, type Command, INITIALS, OPPONENTS, PACES } from "../game";
import { listed } from "./names";
import { readBerth, readShip, shipNamed } from "./readShips";
import { readSquares, startsLikeSquare } from "./readSquares";
import { rulesNamed } from "./rules";
import { isSlipFor, oneOf, type Reading, wordsOf } from "./words";

/** Asks to be shown something. The front end answers it from the view. */
export interface Query {
  readonly type: "show";
  readonly what: "board" | "shots" | "help" | "rules";
}

export type Line = Command | Query;

type Reader = (words: readonly string[]) => Reading<Line>;

/** Words that make a line read well and change nothing. */
const FILLERS = [
  "at",
  "on",
  "to",
  "from",
  "and",
  "the",
  "my",
  "please",
  "aircraft",
  "against",
  "vs",
  "versus",
];

/** A command that takes no details, though it puts up with some `company`. */
function bare(line: Line, ...company: readonly string[]): Reader {
  return (words) => {
    const extra = words.find((word) => !company.includes(word));
    return extra === undefined
      ? accept(line)
      : refuse(`"${extra}" doesn't belong there. Type "help" to see the commands.`);
  };
}

const fire: Reader = (words) => {
  const squares = readSquares(words);
  return squares.ok ? accept({ type: "fire", squares: squares.value }) : squares;
};

const place: Reader = ([name, ...rest]) => {
  if (name === "random" || name === "randomly") return accept({ type: "random" });
  const ship = readShip(name);
  if (!ship.ok) return ship;
  const berth = readBerth(ship.value, rest);
  return berth.ok ? accept({ type: "place", ship: ship.value, berth: berth.value }) : berth;
};

function withShip(type: "rotate" | "remove"): Reader {
  return ([name, ...rest]) => {
    const ship = readShip(name);
    return ship.ok ? bare({ type, ship: ship.value })(rest) : ship;
  };
}

const play: Reader = ([name, ...rest]) => {
  if (name === "friend" || (name === "a" && rest[0] === "friend")) return accept({ type: "invite" });
  if (name === "again") return accept({ type: "rematch" });
  const opponent = oneOf(OPPONENTS, name === "2" ? "two" : name);
  const meant = OPPONENTS.find((each) => isSlipFor(each, name ?? ""));
  if (!opponent && meant) return refuse(`There is no opponent "${name}". Did you mean "play ${meant}"?`);
  if (!opponent)
    return refuse(`Play whom? Choose ${listed([...OPPONENTS, "friend"], "or")}, as in "play captain".`);
  return bare({ type: "play", opponent }, "player", "players")(rest);
};

const watch: Reader = (words) => {
  if (words.length === 0) return accept({ type: "watch" });
  const [first, second] = words.map((word) => oneOf(BOT_NAMES, word));
  if (first && second && words.length === 2) return accept({ type: "watch", bots: [first, second] });
  return refuse(`Name two bots from ${listed(BOT_NAMES)}, or just type "watch".`);
};

const pace: Reader = ([name, ...rest]) => {
  const chosen = oneOf(PACES, name);
  return chosen
    ? bare({ type: "set", settings: { pace: chosen } })(rest)
    : refuse(`The pace is ${listed(PACES, "or")}.`);
};

const rules: Reader = (words) => {
  if (words.length === 0) return accept({ type: "show", what: "rules" });
  const choices = ["classic", ...RULE_NAMES.flatMap((rule) => HOUSE_RULES[rule])];
  const stray = words.find((word) => ![...choices, ...RULE_NAMES].includes(word));
  if (stray) return refuse(`There is no rule "${stray}". Choose from ${listed(choices)}.`);
  return accept({
    type: "set",
    settings: { ...(words.includes("classic") && CLASSIC), ...rulesNamed(words) },
  });
};

const initials: Reader = (words) => {
  const letters = words.join("").toUpperCase();
  return letters && INITIALS.test(letters)
    ? accept({ type: "initials", initials: letters })
    : refuse("Initials are one to three letters or digits.");
};

const board = bare({ type: "show", what: "board" }, "board", "boards", "grid", "map");
const shots = bare({ type: "show", what: "shots" }, "shots", "fired");
const help: Reader = () => accept({ type: "show", what: "help" });

const show: Reader = (words) => {
  if (words[0] === "shots") return shots(words);
  return words[0] === "help" ? help(words) : board(words);
};

/** Each command's spellings, the usual one first. */
const VERBS: readonly (readonly [readonly string[], Reader])[] = [
  [["fire", "shoot", "attack", "f"], fire],
  [["draw", "show", "print", "display"], show],
  [["board", "boards", "grid", "map"], board],
  [["shots", "history"], shots],
  [["help", "commands"], help],
  [["place", "put", "move"], place],
  [["rotate", "turn"], withShip("rotate")],
  [["remove"], withShip("remove")],
  [
    ["random", "auto", "shuffle", "randomise", "randomize"],
    bare({ type: "random" }, "fleet", "ships", "place"),
  ],
  [["clear", "reset"], bare({ type: "clear" }, "fleet", "ships", "board")],
  [["ready", "start", "done", "go"], bare({ type: "ready" }, "game", "battle")],
  [["continue", "resume"], bare({ type: "continue" }, "game")],
  [["peek"], bare({ type: "peek" })],
  [["resign", "surrender", "concede", "forfeit"], bare({ type: "resign" })],
  [["rematch", "again"], bare({ type: "rematch" })],
  [["play"], play],
  [["watch", "demo"], watch],
  [["rules", "rule"], rules],
  [["forget"], bare({ type: "forget" }, "me")],
  [["hint", "advice"], bare({ type: "hint" })],
  [["debrief", "review", "replay"], bare({ type: "debrief" })],
  [["back"], bare({ type: "back" })],
  [["initials"], initials],
  [["pause"], bare({ type: "pause" })],
  [["step"], bare({ type: "step" })],
  [["pace", "speed"], pace],
  [["mute"], bare({ type: "set", settings: { muted: true } })],
  [["unmute"], bare({ type: "set", settings: { muted: false } })],
  [["quit", "exit"], bare({ type: "quit" }, "game")],
  [["yes", "y"], bare({ type: "yes" })],
  [["no", "n", "cancel"], bare({ type: "no" })],
];

function unknown(word: string, rest: readonly string[]): Reading<Line> {
  const verb = VERBS.flatMap(([names]) => names).find((name) => name.length > 3 && isSlipFor(name, word));
  if (!verb) return refuse(`Unknown command "${word}". Type "help" to see the commands.`);
  const details = rest
    .join(" ")
    .replace(/\b([a-j]) (\d+)/g, (_, a: string, n: string) => a.toUpperCase() + n);
  return refuse(`Unknown command "${word}". Did you mean "${`${verb} ${details}`.trim()}"?`);
}

/** What to show once a line has been obeyed. A change of rules is shown, since nothing else would tell of it. */
export function shownAfter(line: Line): Query["what"] | undefined {
  if (line.type === "show") return line.what;
  return line.type === "set" && RULE_NAMES.some((rule) => rule in line.settings) ? "rules" : undefined;
}

/** Reads one typed line. Whether the command is allowed just now is for the machine to say. */
export function parse(line: string): Reading<Line> {
  const read = wordsOf(line);
  if (!read.ok) return read;
  if (read.value[0] === "initials") return initials(read.value.slice(1));
  const words = read.value
    .flatMap((word) => /^(fire|shoot|f)([a-j])$/.exec(word)?.slice(1) ?? word)
    .filter((word) => !FILLERS.includes(word));
  const [first, ...rest] = words;
  if (first === undefined) return refuse('Type a command, like "fire C5", or "help".');

  // A one-letter verb is a column when a number pairs up with it: "f5" against "f a1" and "f 5c".
  const isColumn = first.length === 1 && words.length % 2 === 0 && /^\d/.test(rest[0] ?? "");
  const reader = VERBS.find(([names]) => names.includes(first))?.[1];
  if (reader && !isColumn) return reader(rest);
  if (shipNamed(first)) return place(words);
  return startsLikeSquare(words) ? fire(words) : unknown(first, rest);
}
