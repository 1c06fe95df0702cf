import type { MoveRefusal, PlacementRefusal, Ship, Square } from "../../engine";
import type { LinkFault } from "../../platform/codes";
import type { Command } from "../../platform/command";
import type { SettingsRefusal } from "../../platform/settings/settingsChange";

/** A refused link, as the fragment of an address. */
export interface BadLink {
  readonly fault: LinkFault;
  readonly link: string;
}

/** A refusal that is no part of a match, and so brings its own words. */
export interface WordedRefusal {
  readonly reason: string;
  readonly text: string;
}

export type Refusal =
  | WordedRefusal
  | (WordedRefusal & BadLink)
  | PlacementRefusal
  | MoveRefusal
  | SettingsRefusal
  | { readonly reason: "shotWaiting" | "turnPassed" | "hintCosts" | "salvoFull" | "ownBoard" }
  | { readonly reason: "alreadyCalled" | "markedWater"; readonly square: Square }
  | ({ readonly reason: "badReplay" } & BadLink)
  | { readonly reason: "offBoard"; readonly ship: Ship }
  | { readonly reason: "notNow"; readonly command: Command["type"] };

/** The link that was refused only because a newer build made it. */
export const newerLinkIn = (refusal: Refusal): string | undefined =>
  "link" in refusal && refusal.fault === "newer" ? refusal.link : undefined;
