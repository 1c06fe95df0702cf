import type {
  Chart,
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
import type { ChallengeSave } from "./challenge";
import type { DuelSave } from "./duelSave";
import type { FriendPort } from "./friend";
import type { Game } from "./game";
import type { Hunt } from "./hunt";
import type { ImportReport, Notice, Unsaved } from "./notice";
import type { BotName } from "./players";
import type { Profile } from "./records";
import type { Settings } from "./settings";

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
  /** A mission's way of hiding, in place of the bot's own. */
  readonly hiding?: Hiding | undefined;
}

interface AimRequest extends BotRequest {
  readonly chart: Chart;
  readonly soundings: readonly Sounding[];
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
  readonly odds: (position: Position, cancel: AbortSignal) => Promise<Odds>;
  /** Quicker odds for a debrief, many at a time, each in the light of what its shooter remembered. */
  readonly hindsight: (
    positions: readonly (Position & { readonly memory: Memory })[],
    cancel: AbortSignal,
  ) => Promise<readonly Odds[]>;
}

export type StoreNews =
  | { readonly type: "notice"; readonly notice: Notice }
  /** Another tab has saved the game with this id, or removed a game. */
  | { readonly type: "gameChanged"; readonly id: string | undefined }
  | { readonly type: "documentChanged" }
  | { readonly type: "unsaved"; readonly unsaved: Unsaved }
  | { readonly type: "imported"; readonly report: ImportReport };

/** In characters. It is more than a browser will store, so whatever is exported can be imported. */
export const MAX_BACKUP_LENGTH = 6_000_000;

/** Never throws: trouble is reported as news. */
export interface StorePort {
  readonly settings: () => Settings;
  readonly saveSettings: (change: Partial<Settings>) => void;
  readonly profile: () => Profile;
  readonly saveProfile: (profile: Profile) => void;
  /** A puzzle is saved every second, so this writes nothing else, and compares nothing. */
  readonly savePuzzles: (puzzles: Profile["puzzles"]) => void;
  /** The games that a person has not finished, newest first. */
  readonly unfinished: () => readonly Game[];
  readonly gameWithId: (id: string) => Game | undefined;
  readonly saveGame: (game: Game) => void;
  readonly discardGame: (id: string) => void;
  /** The games of challenges by link, newest first. `saveGame` writes them too. */
  readonly challenges: () => readonly ChallengeSave[];
  readonly unlistChallenge: (gameId: string) => void;
  /** The games against friends, newest first. */
  readonly duels: () => readonly DuelSave[];
  readonly saveDuel: (save: DuelSave) => void;
  readonly discardDuel: (save: DuelSave) => void;
  /** The table adviser's game. */
  readonly hunt: () => Hunt | undefined;
  readonly saveHunt: (hunt: Hunt) => void;
  readonly exportBackup: () => string;
  /** Merges a backup with what is stored. */
  readonly importBackup: (text: string) => void;
  readonly listen: (listener: (news: StoreNews) => void) => void;
}

export interface Ports {
  /** Without one, nothing outlives the app. */
  readonly store?: StorePort;
  readonly bots: BotPort;
  /** Without one, there is no play over a network. */
  readonly friend?: FriendPort;
  /** A fresh, unpredictable seed. */
  readonly entropy: () => number;
}
