import type { AdviserView } from "./adviser";
import type { Command, Refusal, Signal } from "./command";
import type { ActivityName } from "./opening";
import type { Ports, StoreNews } from "./ports";
import type { PuzzleView } from "./puzzle";
import type { Settings } from "./settings";

// An activity is a screen that is not a match, whose machine and page are loaded on use. To add one:
//  1. add its view to `ActivityView`, and any commands of its own to `Command`;
//  2. export `activityOf(machine, viewOf)` from a module that `game/activities.ts` lists;
//  3. export an `ActivityPage` from a module that `hud/activities.tsx` lists;
//  4. list its name in `opening.ts`, which makes it a route: `?name`, or `?name=detail`.
// The command `open` enters it. From then on, it gets first every event that its machine would take, and `back` or
// `quit` leaves it. It saves through the store as it goes, so a reload only has to open it again.

/** What each activity shows, told apart by `name`. */
export type ActivityView = AdviserView | PuzzleView;

export interface ActivityInput {
  readonly ports: Ports;
  readonly settings: Settings;
  /** Whether the address set a variant or a rule. */
  readonly areRulesGiven: boolean;
  readonly seed: number;
  readonly detail: string | undefined;
  readonly hidden: boolean;
}

export type ActivityEvent = Command | Signal | StoreNews;

export type ActivityNews =
  | { readonly type: "activityChanged"; readonly view: ActivityView; readonly takes: ActivityTakes }
  | { readonly type: "activityFailed"; readonly cause: "notLoaded" | "matchFailed" }
  | { readonly type: "refused"; readonly refusal: Refusal };

export type ActivityTakes = (event: { readonly type: string }) => boolean;

export interface RunningActivity {
  readonly send: (event: ActivityEvent) => void;
  readonly stop: () => void;
}

export type Activity = (input: ActivityInput, tell: (news: ActivityNews) => void) => RunningActivity;
export type ActivityLoader = (name: ActivityName) => Promise<Activity>;
