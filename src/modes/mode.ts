import type { AnyStateMachine, SnapshotFrom } from "xstate";
import type { ModePage } from "../match/hud/context";
import type { Game, Host, Refusal, Review } from "../match/model";
import type { GameView, ModeView, View } from "../match/view";
import type { Command, Opening, Signal } from "../platform/command";
import { type AddedWords, finish, isDigits, type Reader, without } from "../platform/input";
import type { BotName, EnsignDesign } from "../platform/opponents";
import type { Store, StoredDocument } from "../platform/storage";
import type { Catalogue } from "../platform/words/catalogue";

/** A mode's words that are needed before it is opened. */
export interface EntryWords extends AddedWords {
  readonly title: string;
  /** Its line in `help`: what to type, and what that does. */
  readonly command: readonly [string, string];
}

/** A flag, a star that is won or not, or the inside of an SVG 24 units square. */
export type Emblem =
  | { readonly ensign: BotName | EnsignDesign }
  | { readonly star: boolean }
  | { readonly strokes: readonly (readonly [path: string, width: number])[] };

/** A mode's card. */
export interface Entry {
  /** On the title, in the Friends dialog, or there and among the opponents of a new game. */
  readonly place: "title" | "friends" | "opponents";
  /** The player's progress, or else what the mode is. */
  readonly note: string;
  readonly emblems: readonly Emblem[];
  /** Games that wait for someone, latest first. */
  readonly waiting?: readonly {
    readonly label: string;
    readonly opening: Opening;
    readonly remove: () => void;
  }[];
}

/** What a mode's machine starts from. A game that is resumed or replayed comes with the opening that it belongs to. */
export interface ModeInput {
  readonly host: Host;
  readonly opening: Opening;
  readonly game?: Game | undefined;
  readonly review?: Review | undefined;
}

/** The machine is offered every command first. To play a match, it invokes `gameMachine` with the id `game`. */
export interface ModeCode<Machine extends AnyStateMachine = AnyStateMachine> {
  readonly machine: Machine;
  view(snapshot: SnapshotFrom<Machine>, game: GameView | undefined): ModeView;
  /** Why it can't be opened this way, if it can't. The screen then stays as it is. */
  refusal?(opening: Opening, host: Host): Refusal | undefined;
  /** Whether this starts a game that will be listed as unfinished, so that the player is asked about the last. */
  startsGame?(opening: Opening): boolean;
  /** What the records call one of its games, if it has a name. */
  titleOf?(game: Game): string | undefined;
  /** What the attract loop plays next, if the mode has a `demo`. */
  demoMove?(snapshot: SnapshotFrom<Machine>): Command | undefined;
}

/** All that the shell knows of a mode. The rest is loaded when it is opened. */
export interface Mode {
  readonly name: string;
  readonly words: Catalogue<EntryWords>;
  /** What opens it in an address: an option's name, `play=` and a value, or a fragment's `#name`. Its card opens the first. */
  readonly routes: readonly [string, ...string[]];
  /** Why an address's option is ignored, if its value is not one that the route takes. */
  readonly optionProblem?: (route: string, value: string) => string | undefined;
  /** Each has its phrases under the same name in `words`, among the verbs or the opponents. */
  readonly verbs: Readonly<Record<string, Reader>>;
  readonly entry: (store: Store) => Entry;
  readonly documents: readonly StoredDocument[];
  /** The opening that leads to such a game, if it is one of this mode's. */
  readonly openingOf?: (game: Game) => Opening | undefined;
  /** Where its games are, if it saves them itself. */
  readonly findGame?: (store: Store, id: string) => Game | undefined;
  /** How the attract loop opens it, with a store that is thrown away, to show a few of its moves. */
  readonly demo?: Opening;
  readonly load: () => Promise<{ readonly code: ModeCode }>;
  /** The terminal never calls this. */
  readonly loadPage: () => Promise<{ readonly page: ModePage }>;
}

/** What a mode's machine is sent. */
export type ModeEvent = Command | Signal;

/** Gives a mode's own view, while that mode runs. */
export const viewOfMode =
  <Own extends ModeView>(name: string) =>
  ({ mode }: View): Own | undefined =>
    mode?.name === name ? (mode as unknown as Own) : undefined;

/** A verb that may take a date. Whether the numbers make one is for the mode to say. */
export const opensDay =
  (route: string): Reader =>
  (words, { objects }) => {
    const rest = without(objects[route], words);
    const detail = rest.filter(isDigits).join("-") || undefined;
    return finish(
      { type: "open", route, detail },
      rest.filter((word) => !isDigits(word)),
    );
  };

/** A verb that takes no details, but for words that add nothing. */
export const opens =
  (verb: string, opening: Opening): Reader =>
  (words, { objects }) =>
    finish({ type: "open", ...opening }, without(objects[verb], words));
