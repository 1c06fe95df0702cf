import type { PastFleet, Square } from "../../engine";
import type { EnsignDesign } from "../../platform/opponents";
import type { Game } from "./game";
import type { Hiding } from "./ports";
import type { Remote } from "./remote";

export interface GameSaves {
  readonly find: (id: string) => Game | undefined;
  readonly write: (game: Game) => void;
}

/** Who a bot is to the player, where it is not just its rank. */
export interface Enemy {
  readonly name: string;
  readonly ensign: EnsignDesign;
}

/** How a game differs from a classic one, besides its rules and players. Whoever starts the game hands these in. */
export interface Differences {
  /** Where it is saved, if not among the unfinished games. */
  readonly saves?: GameSaves | "nowhere";
  /** The other side, where it plays on another device. */
  readonly remote?: Remote;
  /** The other side's shots, where they were fired at another time. After the last, it resigns. */
  readonly recording?: readonly Square[];
  /** Whether it goes no further than placing ships. */
  readonly isPlacementOnly?: boolean;
  /** In place of the bot's own way. */
  readonly hiding?: Hiding | undefined;
  readonly enemy?: () => Enemy;
  /** The next game, in place of one in which the other side goes first. */
  readonly rematch?: (game: Game) => Game;
  /** Keeps what a finished game showed, in place of the Admiral's memory. */
  readonly learn?: (game: Game, own: PastFleet) => void;
}
