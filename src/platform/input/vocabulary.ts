import type { COLUMNS, Edge, Preset, Rule, Rules, Ship, Variant, Weapon } from "../../engine";
import type { Opponent } from "../opponents";
import type { Pace } from "../settings/settings";

/** Lower-case ways to say one thing, the usual one first: "resign, give up". */
export type Phrases = string;

export type PhraseTable<Meaning extends string> = Readonly<Record<Meaning, Phrases>>;

export type Topic = "board" | "shots" | "ships" | "help" | "rules";

/** Verbs that are a command by themselves. */
export type PlainVerb =
  | ("random" | "clear" | "ready" | "peek" | "hint" | "resign" | "rematch" | "quit")
  | ("debrief" | "tryFrom" | "back" | "pause" | "step" | "forget" | "undo" | "yes" | "no" | "keepBoth")
  | ("sameFleet" | "seeBoards" | "seeResult");

export type Verb =
  | Topic
  | PlainVerb
  | Weapon
  | ("arcade" | "echo")
  | ("fire" | "move" | "place" | "rotate" | "remove" | "show" | "continue")
  | ("variant" | "fleet" | "land")
  | ("play" | "watch" | "pace" | "mute" | "unmute" | "initials");

export type Heading = "right" | "down" | "left" | "up";

/** Every word that a player may type in one language. */
export interface Vocabulary {
  /**
   * Words that change nothing. They are dropped from a command first, so its phrases leave them out.
   * One may be a column's letter too: it stays beside a lone number, and at the end of a line.
   */
  readonly fillers: Phrases;
  /** What may come before a move: the "I'll" of "I'll try D4". */
  readonly leadIns: Phrases;
  /** Everyday words that may stand around a shot's square, or before a placement. They are no command by themselves. */
  readonly chatter: Phrases;
  readonly negations: Phrases;
  /** Words that speak of a square without calling it: "next to C5". No shot is read or offered beside them. */
  readonly hedges: Phrases;
  /** What joins the two ends of a run of squares. */
  readonly ranges: Phrases;
  /** What joins the two sides of a board: the "x" of "12x10". */
  readonly by: Phrases;
  /** The "none" of "land none". */
  readonly none: Phrases;
  readonly verbs: PhraseTable<Verb> & PhraseTable<string>;
  /** Words that may follow a verb and add nothing to it: the "fleet" of "clear fleet". */
  readonly objects: Partial<PhraseTable<string>>;
  readonly columns: PhraseTable<(typeof COLUMNS)[number]>;
  /** Letters' names that are common words too. They are columns only in a line that is nothing but a shot. */
  readonly spokenColumns: PhraseTable<string>;
  /** From one upwards. A slash separates spellings of one number: "fünf/fuenf". */
  readonly numbers: Phrases;
  readonly ships: PhraseTable<Ship>;
  /** The names that the German fleet has instead, in a language that gives it any. */
  readonly germanShips: Partial<PhraseTable<Ship>>;
  /** A ship by its length, from 1 to 5: "size 3". */
  readonly sizes: PhraseTable<string>;
  readonly headings: PhraseTable<Heading>;
  /** Where a torpedo comes from. These phrases keep the fillers that they need. */
  readonly edges: PhraseTable<Edge>;
  /** Words that alone could mean where a torpedo comes from, or where it goes. */
  readonly sides: Phrases;
  readonly lanes: PhraseTable<"row" | "column">;
  readonly opponents: PhraseTable<Opponent | "again">;
  readonly presets: PhraseTable<Preset>;
  readonly paces: PhraseTable<Pace>;
  readonly rules: PhraseTable<Rule | Rules[Rule] | "classic">;
  /** These are dropped from an answer only between pauses: "oh no, hit" is a hit, but "oh no hit" could be a miss. */
  readonly exclamations: Phrases;
  /** All that may stand between a "not" and the result that it denies: "not yet sunk", but never "not just hit". */
  readonly afterNot: Phrases;
  /**
   * `padding` may stand around a bare ship's name, which is a sinking; `linking` needs a result beside it, and `echo` a miss.
   * `no` may only lead up to a miss. `not` turns the next result round, and before a pause it is a `no`.
   */
  readonly answers: PhraseTable<
    "miss" | "hit" | "sunk" | "afloat" | "echo" | "padding" | "linking" | "no" | "not"
  >;
}

/** What text is read against: the words of a language, and the board whose squares it may name. */
export interface Context extends Vocabulary {
  readonly variant: Variant;
  /** What the board shows over its columns. */
  readonly letters: readonly string[];
  /** The ships that wait to be placed. While there are any, squares alone place one. */
  readonly docked?: readonly Ship[] | undefined;
}
