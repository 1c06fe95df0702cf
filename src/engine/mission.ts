import type { Weapon } from "./arsenal";
import type { Pair } from "./seat";
import type { Ship } from "./ship";

/** What seat 0 is to do. Sinking the whole fleet always does it, unless `protect` or `within` has failed. */
export interface Goal {
  /** Wins: sink a ship of this name. */
  readonly sink?: Ship;
  /** Wins: sink this many ships. */
  readonly sinkCount?: number;
  /** Wins: still be afloat after this round. */
  readonly survive?: number;
  /** Loses: this round ends with no win. */
  readonly within?: number;
  /** Loses: an own ship of this name sinks. */
  readonly protect?: Ship;
}

/** The part of a mission that the rules need. It is in the match's setup, so saves and replays carry it. */
export interface MissionSetup {
  /** From 1. */
  readonly number: number;
  readonly goal: Goal;
  /** At the start. */
  readonly charges: Pair<number>;
  readonly weapons: readonly Weapon[];
}
