import type { Draft, Rules, Seat } from "../../engine";
import type { Series } from "../../match/model";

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
