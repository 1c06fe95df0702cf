import type { Draft, Fleet, Match, Rules, Seat, Square } from "../../engine";
import type { OwnMove, Series } from "../../match/model";
import type { Channel } from "../../platform/channel";

// On each side, the person is seat 0 and their friend seat 1.

export type Lie =
  | {
      readonly kind:
        | "falseAnswer"
        | "impossibleAnswer"
        | "falseSinking"
        | "falseCount"
        | "missingEcho"
        | "surplusEcho";
      readonly square: Square;
    }
  | { readonly kind: "falseEcho"; readonly square: Square; readonly said: number; readonly truth: number }
  | { readonly kind: "falseCoin" | "movedShip" | "illegalFleet" };

export type Audit =
  { readonly kind: "verified"; readonly fleet: Fleet } | { readonly kind: "lie"; readonly lie: Lie };

export type Trouble =
  | "unsupported"
  | "noNetwork"
  | "noAddress"
  | "badIceServer"
  | "noCode"
  | "longCode"
  | "damagedCode"
  | "ownCode"
  | "staleCode"
  | "olderVersion"
  | "otherVersion"
  | "unreachable"
  | "friendAway"
  | "expired"
  | "deadReply"
  | "dropped"
  | "flooded"
  | "stalled"
  | "disagreement";

export type Link =
  | { readonly step: "gathering" | "stuck" | "connecting" | "up" | "silent" | "down" }
  | { readonly step: "inviting"; readonly code: string; readonly rules: Rules }
  | {
      readonly step: "replying";
      readonly code: string;
      readonly rules: Rules;
      readonly wantsIceServers: boolean;
    };

/** How many earlier games against friends are kept, besides those under way. */
export const MOST_DUELS = 4;

/** All that one side needs to resume: its secrets, and every message that counted, in order. */
export interface DuelSave {
  readonly id: string;
  readonly rules: Rules;
  /** Whether this side sent the invite that began the game. */
  readonly isHost: boolean;
  /** Set for a rematch. Otherwise a coin decides. */
  readonly first?: Seat | undefined;
  /** The earlier games between these two. */
  readonly series?: Series | undefined;
  readonly secret: string;
  readonly ships: Draft;
  readonly transcript: readonly (readonly [from: Seat, move: string])[];
  readonly savedAt: number;
}

/** One game against a friend, as far as both sides' messages have proved it. */
export interface VerifiedMatch {
  readonly id: string;
  readonly rules: Rules;
  readonly ships: Draft;
  readonly isReady: boolean;
  /** From the coin toss on. It may run ahead of the machine, which takes time over each shot. */
  readonly match: Match | undefined;
  readonly audit: Audit | undefined;
  readonly series: Series | undefined;
}

export interface LinkState {
  readonly link: Link;
  readonly trouble: Trouble | undefined;
  /** Who has asked for a rematch that the other has yet to agree to. */
  readonly rematch: Seat | undefined;
  /** Whether an unfinished game is waiting to be resumed. */
  readonly canResume: boolean;
  /** Those in use. They outlast a dropped link. */
  readonly iceServers: readonly IceServer[];
}

export interface FriendNews extends LinkState {
  readonly verified: VerifiedMatch | undefined;
}

export const NOT_YET: FriendNews = {
  link: { step: "gathering" },
  trouble: undefined,
  verified: undefined,
  rematch: undefined,
  canResume: false,
  iceServers: [],
};

export type LinkRequest =
  | { readonly type: "invite"; readonly rules: Rules }
  | { readonly type: "enterCode"; readonly text: string; readonly rules: Rules }
  /** Tries again whatever got stuck, be it an invite or a reply. Otherwise, makes a new invite. */
  | { readonly type: "reconnect"; readonly rules: Rules }
  | { readonly type: "useIceServers"; readonly iceServers: readonly IceServer[] }
  | { readonly type: "rematch" }
  | { readonly type: "hangUp" };

export interface FriendPort {
  readonly send: (request: LinkRequest | OwnMove) => void;
  readonly listen: Channel<FriendNews>["listen"];
}

/** A STUN or TURN server, which helps two browsers to find each other. */
export interface IceServer {
  readonly urls: string;
  readonly username?: string;
  readonly credential?: string;
}

type FriendCommand =
  | { readonly type: "enterCode"; readonly text: string }
  | { readonly type: "useIceServers"; readonly iceServers: readonly IceServer[] }
  | { readonly type: "reconnect" };

declare module "../../platform/command" {
  interface Commands {
    readonly friend: FriendCommand;
  }
}
