import type { VariantRefusal } from "../engine";
import type { BotName } from "./opponents";

export type StorageFault = "full" | "blocked";
/** `newer` means that a newer build's document is in the way. */
export type SaveFault = StorageFault | "newer";
export type ReadFault = "damaged" | "newer" | "oversized";

export interface DocumentName {
  /** Its key is `battleship.<name>`. */
  readonly name: string;
  /** What a message calls it. */
  readonly label: () => string;
}

/** By document's name, what is on screen but not in storage, and why. */
export type Unsaved = Readonly<Partial<Record<string, SaveFault>>>;

/** News that the player should hear. None of it stops play. */
export type Notice =
  | { readonly kind: "cannotSave"; readonly what: DocumentName; readonly cause: SaveFault }
  | { readonly kind: "setAside"; readonly what: DocumentName; readonly cause: Exclude<ReadFault, "newer"> }
  | { readonly kind: "badVariant"; readonly fault: VariantRefusal }
  /** A mode brings its own words. */
  | { readonly kind: "worded"; readonly text: string }
  | { readonly kind: "botFailed"; readonly bot: BotName }
  | { readonly kind: "notLoaded" | "otherTab" | "oddsFailed" | "matchFailed" | "memoryErased" }
  | { readonly kind: "outOfDate" | "restored" | "mayBeErased" };
