import type {
  Chart,
  Clue,
  Fleet,
  FleetRules,
  Habit,
  Launch,
  Memory,
  Odds,
  Sounding,
  Square,
  Weapon,
} from "../../engine";
import type { BotName } from "../../platform/opponents";

interface BotRequest {
  readonly bot: BotName;
  /** The user's bot that is to answer instead. */
  readonly guest?: string;
  /** A stream of its own for this one decision. */
  readonly seed: number;
  /** Of the fleet to hide, or to fire at. */
  readonly rules: FleetRules;
}

export type Hiding = "across" | "down" | "middle" | "coast";

interface HideRequest extends BotRequest {
  /** Another way of hiding, in place of the bot's own. */
  readonly hiding?: Hiding | undefined;
}

interface AimRequest extends BotRequest, Position {
  readonly shots: number;
  /** The weapons of this game, those that could be used now, and the charges in hand. */
  readonly arsenal: {
    readonly weapons: readonly Weapon[];
    readonly ready: readonly Weapon[];
    readonly charges: number;
  };
  readonly memory: Memory;
}

interface Position {
  readonly chart: Chart;
  readonly soundings: readonly Sounding[];
  readonly rules: FleetRules;
}

/** No request has a field that could carry the opponent's fleet. */
export interface BotPort {
  readonly hide: (request: HideRequest) => Promise<Fleet>;
  readonly aim: (request: AimRequest) => Promise<readonly Square[] | Launch>;
  /** The memory is of one variant. */
  readonly habits: (memory: Memory) => Promise<readonly Habit[]>;
  /** The habits that helped the Admiral in the last game of the memory. */
  readonly habitsUsed: (memory: Memory) => Promise<readonly Habit[]>;
  readonly odds: (
    position: Omit<Position, "soundings"> & { readonly soundings: readonly Clue[] },
    cancel: AbortSignal,
  ) => Promise<Odds>;
  /** Quicker odds for a debrief, many at a time, each in the light of what its shooter remembered. */
  readonly hindsight: (
    positions: readonly (Position & { readonly memory: Memory })[],
    cancel: AbortSignal,
  ) => Promise<readonly Odds[]>;
}
