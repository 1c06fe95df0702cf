import type { Launch, Pair, Placement, Preset, Rules, Seat, Ship, ShipId, Square } from "../engine";
import type { Notice } from "./notice";
import type { BotName, Opponent } from "./opponents";
import type { Pace, Settings } from "./settings/settings";

export type ShipChoice =
  { readonly ship: Ship; readonly at?: undefined } | { readonly ship?: Ship; readonly at: Square };

/** A command that changes the game itself, if the engine agrees. */
export type GameCommand =
  /** Without an `id`, a name means the next such ship in the dock, or else the one placed last. */
  | { readonly type: "place"; readonly ship: Ship; readonly placement: Placement; readonly id?: ShipId }
  /** A name alone means the one placed last. A square picks any ship, and is what it turns about. */
  | ({ readonly type: "rotate" | "remove" } & ShipChoice)
  | { readonly type: "random" }
  | { readonly type: "clear" }
  /** In a rematch, places the last game's fleet. After a game against a bot, starts a rematch with it. */
  | { readonly type: "sameFleet" }
  | { readonly type: "ready" }
  // `isSure` says that the player has been warned of any cleared water among the squares.
  | { readonly type: "fire"; readonly squares: readonly Square[]; readonly isSure?: true }
  | { readonly type: "launch"; readonly launch: Launch }
  /** With two people at one screen, the one whom the screen names resigns unless `seat` says otherwise. */
  | { readonly type: "resign"; readonly seat?: Seat };

/** Which way into a mode, and what of it, such as a puzzle's date. A click, a verb and an address all come to this. */
export interface Opening {
  readonly route: string;
  readonly detail?: string | undefined;
}

/** Each mode that has commands of its own adds them here, under its name. */
export interface Commands {
  readonly usual: UsualCommand;
}

/** Everything that a player can ask for, by any means of input. */
export type Command = Commands[keyof Commands];

type UsualCommand =
  | GameCommand
  /** `rules` overrule the settings for this game alone. */
  | { readonly type: "play"; readonly opponent: Opponent; readonly rules?: Partial<Rules> }
  | { readonly type: "watch"; readonly bots?: Pair<BotName>; readonly guests?: Pair<string | undefined> }
  | ({ readonly type: "open" } & Opening)
  | { readonly type: "rematch" }
  /** Puts the ending aside to show the boards, and brings it back. */
  | { readonly type: "seeBoards" }
  | { readonly type: "seeResult" }
  | { readonly type: "quit" }
  /** Leaves the hand-over screen, restarts a paused game, or resumes an unfinished one, counted from 1. */
  | { readonly type: "continue"; readonly game?: number }
  | { readonly type: "yes" }
  | { readonly type: "no" }
  /** Starts the game asked for, and keeps the unfinished one too. */
  | { readonly type: "keepBoth" }
  | { readonly type: "peek" }
  | { readonly type: "hint" }
  | { readonly type: "debrief" }
  | { readonly type: "review"; readonly replay: string; readonly isShared?: boolean }
  /** Takes a finished game up again, unscored, from just before the player's own `shot`, a `step` of the replay, or the step on show. */
  | { readonly type: "tryFrom"; readonly shot?: number; readonly step?: number }
  | { readonly type: "seek"; readonly step: number }
  /** Leaves the debrief for the result that it was opened from, a practice game for its debrief, or a mode's page for the title. */
  | { readonly type: "back" }
  /** Signs the high score of the game just finished. */
  | { readonly type: "initials"; readonly initials: string }
  | { readonly type: "eraseRecords" }
  /** Erases what the Admiral has learned. */
  | { readonly type: "forget" }
  /** Brings back what `forget` erased. */
  | { readonly type: "undo" }
  | { readonly type: "import"; readonly text: string }
  | { readonly type: "pause" }
  | { readonly type: "step" }
  /** `settings` overrule whatever the preset brings. */
  | { readonly type: "set"; readonly settings: Partial<Settings>; readonly preset?: Preset };

/** Something that a front end noticed. Where it means nothing, it is dropped without a refusal. */
export type Signal =
  | { readonly type: "skip" }
  | { readonly type: "conceal" }
  /** The player has gone on to something else than the open question. */
  | { readonly type: "moveOn" }
  /** Another tab has written to storage. */
  | { readonly type: "documentChanged" }
  | { readonly type: "speed"; readonly pace: Pace }
  | { readonly type: "wake" }
  | { readonly type: "dismiss" }
  | { readonly type: "notice"; readonly notice: Notice }
  /** The browser's history has come back to a saved game. */
  | { readonly type: "reopen"; readonly id: string }
  | { readonly type: "attend"; readonly busy: boolean }
  | { readonly type: "visibility"; readonly hidden: boolean };
