import type {
  Launch,
  MoveRefusal,
  Pair,
  Placement,
  PlacementRefusal,
  Preset,
  Rules,
  Seat,
  Ship,
  ShipId,
  Square,
  VariantRefusal,
} from "../../engine";
import type { AdviserCommand, AdviserRefusal } from "./adviser";
import type { Notice } from "./notice";
import type { Opening } from "./opening";
import type { Pace } from "./pace";
import type { BotName, Opponent } from "./players";
import type { PuzzleCommand, PuzzleRefusal } from "./puzzle";
import type { Settings } from "./settings";

/** A STUN or TURN server, which helps two browsers to find each other. */
export interface IceServer {
  readonly urls: string;
  readonly username?: string;
  readonly credential?: string;
}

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
  | { readonly type: "fire"; readonly squares: readonly Square[] }
  | { readonly type: "launch"; readonly launch: Launch }
  /** With two people at one screen, the one whom the screen names resigns unless `seat` says otherwise. */
  | { readonly type: "resign"; readonly seat?: Seat };

/** Starts a game of a person's. `rules` overrule the settings for this game alone. */
export type StartCommand =
  | { readonly type: "mission"; readonly number: number }
  | {
      readonly type: "play";
      readonly opponent: Opponent;
      readonly rules?: Partial<Rules>;
    };

/** Everything that a player can ask for, by any means of input. */
export type Command =
  | GameCommand
  | StartCommand
  | PuzzleCommand
  | AdviserCommand
  | { readonly type: "watch"; readonly bots?: Pair<BotName>; readonly guests?: Pair<string | undefined> }
  | ({ readonly type: "open" } & Opening)
  /** Opens the chart of missions. */
  | { readonly type: "campaign" }
  /** Starts the mission after the one just won or, on the chart, the first that is not won. */
  | { readonly type: "next" }
  /** Starts a challenge by link. */
  | { readonly type: "challenge" }
  /** Opens the code of a challenge link, or of a reply. */
  | { readonly type: "openChallenge"; readonly code: string }
  /** Goes back to a waiting challenge, or takes it off the list. They count from 1. */
  | { readonly type: "resumeChallenge" | "unlistChallenge"; readonly number: number }
  | { readonly type: "invite" }
  | { readonly type: "enterCode"; readonly text: string }
  | { readonly type: "useIceServers"; readonly iceServers: readonly IceServer[] }
  | { readonly type: "reconnect" }
  /** After a mission, tries it again with the same fleet. */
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
  /** Takes a finished game up again, unscored, from just before this shot or else the one on show. */
  | { readonly type: "tryFrom"; readonly shot?: number }
  | { readonly type: "seek"; readonly step: number }
  /** Leaves the debrief for the result that it was opened from, a practice game for its debrief, or the chart for the title. */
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
  | { readonly type: "speed"; readonly pace: Pace }
  | { readonly type: "wake" }
  | { readonly type: "dismiss" }
  | { readonly type: "notice"; readonly notice: Notice }
  /** The browser's history has come back to a saved game. */
  | { readonly type: "reopen"; readonly id: string }
  | { readonly type: "attend"; readonly busy: boolean }
  | { readonly type: "visibility"; readonly hidden: boolean };

export type ReplayFault = "oversized" | "newer" | "damaged" | "illegal";

export type Refusal =
  | PlacementRefusal
  | MoveRefusal
  | PuzzleRefusal
  | AdviserRefusal
  | { readonly reason: "shotWaiting" }
  | { readonly reason: "alreadyCalled" | "markedWater"; readonly square: Square }
  | { readonly reason: "turnPassed" }
  | { readonly reason: "hintCosts" }
  | { readonly reason: "badVariant"; readonly fault: VariantRefusal }
  | { readonly reason: "armsClash" }
  | { readonly reason: "noSuchMission" }
  | { readonly reason: "missionLocked"; readonly number: number }
  | { readonly reason: "salvoFull" }
  | { readonly reason: "ownBoard" }
  | { readonly reason: "challengeRule"; readonly rule: "arsenal" | "salvo" }
  | { readonly reason: "badReplay" | "badChallenge"; readonly fault: ReplayFault }
  | { readonly reason: "offBoard"; readonly ship: Ship }
  | { readonly reason: "notNow"; readonly command: Command["type"] };
