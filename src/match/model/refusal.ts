import type { MoveRefusal, PlacementRefusal, Ship, Square } from "../../engine";
import type { LinkFault } from "../../platform/codes";
import type { Command } from "../../platform/command";
import type { SettingsRefusal } from "../../platform/settings/settingsChange";

/** A refusal that is no part of a match, and so brings its own words. */
export interface WordedRefusal {
  readonly reason: string;
  readonly text: string;
}

export type Refusal =
  | WordedRefusal
  | PlacementRefusal
  | MoveRefusal
  | SettingsRefusal
  | { readonly reason: "shotWaiting" | "turnPassed" | "hintCosts" | "salvoFull" | "ownBoard" }
  | { readonly reason: "alreadyCalled" | "markedWater"; readonly square: Square }
  | { readonly reason: "badReplay"; readonly fault: LinkFault }
  | { readonly reason: "offBoard"; readonly ship: Ship }
  | { readonly reason: "notNow"; readonly command: Command["type"] };
