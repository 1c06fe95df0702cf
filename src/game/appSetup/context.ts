import type { ActorRefFrom } from "xstate";
import type { Command, Refusal, Signal } from "../command";
import type { Review } from "../debriefView";
import type { FriendNews } from "../friend";
import type { Game } from "../game";
import type { keeperMachine } from "../keeperMachine";
import type { MatchInput } from "../matchSetup";
import type { Notice } from "../notice";
import type { Opponent } from "../players";
import type { Ports, StoreNews } from "../ports";
import type { Settings } from "../settings";

export interface AppInput {
  readonly ports: Ports;
  readonly keeper: ActorRefFrom<typeof keeperMachine>;
  readonly settings: Settings;
  /** Fixes all chance, if given. */
  readonly seed: number | undefined;
  /** A game to open at once, in place of the title. */
  readonly opening: Game | undefined;
}

export interface AppContext extends AppInput {
  /** The game on the table: played, watched or shown as a demo. */
  readonly game: Game;
  /** A person's game that can be gone back to. */
  readonly unfinished: Game | undefined;
  /** The opponent asked for, while we ask whether to abandon the unfinished game. */
  readonly asked: Opponent | undefined;
  readonly demoSeed: number;
  readonly demos: number;
  readonly hidden: boolean;
  readonly notices: readonly Notice[];
  readonly review: Review;
  readonly friend: FriendNews | undefined;
}

export type FromFriend = { readonly type: "friend"; readonly news: FriendNews };
export type Refused = { readonly type: "refused"; readonly refusal: Refusal };
export type AppEvent = Command | Signal | Refused | StoreNews | FromFriend;

export function matchInput({ game, settings, ports, friend }: AppContext, paused: boolean): MatchInput {
  const ledger = friend?.ledger?.id === game.id ? friend.ledger : undefined;
  return { game, pace: settings.pace, bots: ports.bots, entropy: ports.entropy, paused, ledger };
}
