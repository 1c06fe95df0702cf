import { type BoardSize, CLASSIC, type Habit, type PlacedShip, type Rules, type Ship } from "../../engine";
import type { Waters } from "../../platform/board/waters";
import type { Channel } from "../../platform/channel";
import type { Command, Signal } from "../../platform/command";
import type { Unsaved } from "../../platform/notice";
import type { Settings } from "../../platform/settings/settings";
import type { Piece } from "../../platform/sound/MusicPlayer";
import {
  type Award,
  botPair,
  type Game,
  newGame,
  type Records,
  type Refusal,
  type SeriesScore,
} from "../model";
import type { DebriefView } from "./debriefView";
import type { EndingView } from "./endingView";
import type { MatchView } from "./matchView";

/** What a running mode has the screen do and say. Its own view extends this. */
export interface ModeView {
  /** What leads back here: an option such as `puzzle=2027-01-05`, or a fragment. */
  readonly address?: string | undefined;
  /** Whether, while it runs no game, the title stays behind its page. */
  readonly isOverTitle?: boolean;
  /** A board that its page draws. A new `id` starts the drawing afresh. */
  readonly board?: { readonly id: string; readonly size: BoardSize };
  /** The enemy's waters, where the mode has told the player more than the match has. */
  readonly waters?: Waters | undefined;
  /** Whether an enemy ship could lie here. A battle whose layout has a dock lets the player lay them out. */
  readonly canLay?: (ship: PlacedShip) => boolean;
  /** Whether its page lies over a game's boards, which then take no input. */
  readonly coversBoards?: boolean;
  /** The weather behind its page, if not the title's night. */
  readonly seascape?: "sunrise" | "storm" | undefined;
  /** Set on the page's root as `data-look`, so that its styles can reach what the shell draws. */
  readonly look?: string | undefined;
  readonly isSilent?: boolean;
  /** The fleet that its page names, if it runs no game. */
  readonly fleet?: readonly Ship[];
  /** In place of the usual music of its page or its battle. */
  readonly music?: Piece | undefined;
  /** The rules that the new-game dialog changes, if not the settings' own. */
  readonly nextRules?: Rules;
  /** What stands over the status while ships are placed, and after the round's number in the battle. */
  readonly overline?:
    | { readonly placing: readonly string[]; readonly battle?: readonly string[] }
    | undefined;
  /** In place of the result. */
  readonly verdict?: string | undefined;
  /** What to say before the usual guidance, and what to say instead of it. */
  readonly intro?: string | undefined;
  readonly news?: string | undefined;
  /** Follows the result in the log. */
  readonly lastLogLine?: string | undefined;
  /** What the empty command box suggests. */
  readonly example?: string | undefined;
  /** Why a command can't be obeyed just now, where the mode is the reason. */
  readonly notNow?: (command: Command["type"]) => string | undefined;
}

export interface GameView {
  /** With no game on screen, it is an empty one. */
  readonly match: MatchView;
  /** The match's own id, which its view changes for the debrief. */
  readonly gameId: string;
  readonly debrief: DebriefView | undefined;
  /** Set while the full-screen ending shows, in place of the boards. */
  readonly ending: EndingView | undefined;
  readonly series: SeriesScore;
  /** The high score of the game on screen. Its place counts from 1. */
  readonly highScore:
    | { readonly place: number; readonly initials: string; readonly isSigned: boolean }
    | undefined;
}

/** All that a game's page, scenes and text may know. */
export interface View extends GameView {
  readonly screen: "title" | "attract" | "mode" | "match" | "debrief";
  readonly mode: (ModeView & { readonly name: string }) | undefined;
  readonly settings: Settings;
  /** The commands with buttons that the machines would take now, though the rules may still refuse their details. */
  readonly allowed: readonly Command["type"][];
  readonly medals: readonly Award[];
  readonly records: Records;
  readonly unsaved: Unsaved;
  /** What the Admiral has learned: its games of every variant, and the habits in the current one. */
  readonly memory: { readonly games: number; readonly habits: readonly Habit[] };
}

/** What a front end holds: commands go in, views and refusals come out. */
export interface App<Shown extends View = View> {
  readonly view: () => Shown;
  readonly send: (command: Command) => void;
  readonly signal: (signal: Signal) => void;
  /** Reports something that a front end had to turn down by itself. */
  readonly refuse: (refusal: Refusal) => void;
  readonly onView: Channel<Shown>["listen"];
  /** Hears every command as it is sent, before any refusal of it. */
  readonly onCommand: Channel<Command>["listen"];
  readonly onRefusal: Channel<Refusal>["listen"];
}

export const showsBoards = ({ screen, ending, gameId }: View): boolean =>
  screen === "attract" ? gameId !== NO_GAME.id : (screen === "match" || screen === "debrief") && !ending;

export const nextRules = ({ mode, settings }: View): Rules => mode?.nextRules ?? settings;

/** Stands in where there is no game to show. It is never played. */
export const NO_GAME: Game = newGame(
  { id: "", seed: 0, seeded: false, hinted: false, memory: [], players: botPair(["cadet", "cadet"]) },
  CLASSIC,
);
