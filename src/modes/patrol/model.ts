import type { Placement, Ship } from "../../engine";
import type { ModeView } from "../../match/view";
import { viewOfMode } from "../mode";
import type { Course } from "./rules/courses";
import type { Patrol } from "./rules/patrol";
import type { RefitName } from "./rules/refits";
import type { Sea, Tally } from "./rules/sea";
import type { Vessel } from "./rules/tuning";

/** A patrol also takes `fire`, `launch`, `resign` and `rematch`. Choices count from 1, as they are typed. */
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

export interface PatrolView extends ModeView {
  readonly screen: "sea" | "between" | "ending";
  readonly run: RunView;
}

export const patrolIn = viewOfMode<PatrolView>("patrol");
