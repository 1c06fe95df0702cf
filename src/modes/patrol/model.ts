import type { Placement, Ship } from "../../engine";
import type { ModeView } from "../../match/view";
import type { Opening } from "../../platform/command";
import { viewOfMode } from "../mode";
import type { DayResult, PatrolRecords } from "./records";
import type { PatrolKind, Result, Rival } from "./result";
import type { Course } from "./rules/courses";
import type { Patrol } from "./rules/patrol";
import type { RefitName } from "./rules/refits";
import type { Sea, Tally } from "./rules/sea";
import type { Vessel } from "./rules/tuning";

/** A patrol also takes `fire`, `launch`, `resign`, `rematch` and `initials`. Choices count from 1, as they are typed. */
export type PatrolCommand =
  | { readonly type: "plot"; readonly ship: Ship; readonly placement: Placement }
  | { readonly type: "takeRefit"; readonly choice: number; readonly drop?: number | undefined }
  | { readonly type: "skipRefit" }
  | { readonly type: "sail"; readonly course: number }
  | { readonly type: "newPatrol"; readonly grade?: number; readonly vessel?: Vessel };

declare module "../../platform/command" {
  interface Commands {
    readonly patrol: PatrolCommand;
  }
}

/** A patrol without its secrets. */
export interface RunView extends Omit<Patrol, "seed" | "fleet"> {
  readonly id: string;
  readonly mostHull: number;
  /** The sea and the tally as far as the board has shown them. `sea` and `tally` may be a move ahead. */
  readonly shown: { readonly sea: Sea; readonly tally: Tally };
  /** Empty unless a sea has just been cleared. */
  readonly offer: readonly RefitName[];
  readonly courses: readonly Course[];
}

/** Each `opening` is sent as `{ type: "open", ...opening }`. */
export interface PortView {
  /** The highest grade that is open, and the ships that are. */
  readonly topGrade: number;
  readonly vessels: readonly Vessel[];
  /** What `newPatrol` starts unless it is told otherwise. */
  readonly grade: number;
  readonly vessel: Vessel;
  readonly daily: {
    readonly day: string;
    readonly opening: Opening;
    readonly state: "fresh" | "underWay" | "done";
    readonly result: DayResult | undefined;
  };
  /** Latest first. */
  readonly unfinished: readonly {
    readonly opening: Opening;
    readonly kind: PatrolKind;
    readonly day: string | undefined;
    readonly grade: number;
    readonly sea: number;
    readonly score: number;
  }[];
}

/** An ending is drawn from this and not from `run`, whose log is gone after a reload. */
export interface PatrolEnding {
  readonly result: Result;
  /** Among its grade's high scores, from 1. The command `initials` signs it. */
  readonly place: number | undefined;
  readonly initials: string;
  /** The sentence of `result.lesson`. */
  readonly lesson: string | undefined;
  /** The link is `linkTo(location.href, fragment)`. */
  readonly share: { readonly lines: readonly string[]; readonly fragment: string };
}

/** Leads to the port from anywhere. A patrol under way is kept. */
export const TO_PORT = { type: "open", route: "patrol", detail: "port" } as const;

export interface PatrolView extends ModeView {
  readonly screen: "port" | "sea" | "between" | "ending";
  /** In port, a patrol that has not begun. */
  readonly run: RunView;
  readonly kind: PatrolKind;
  readonly day: string | undefined;
  /** Whether this patrol can set a high score and open anything. */
  readonly counts: boolean;
  /** Whether the player has never finished a patrol. */
  readonly isFirst: boolean;
  readonly rival: Rival | undefined;
  readonly records: PatrolRecords;
  readonly port: PortView;
  readonly ending: PatrolEnding | undefined;
}

export const patrolIn = viewOfMode<PatrolView>("patrol");
