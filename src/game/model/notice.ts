import type { VariantRefusal } from "../../engine";
import type { BotName } from "./players";

/** The kinds of thing that are stored. */
export type DocumentKind =
  "game" | "settings" | "memory" | "records" | "campaign" | "medals" | "hunt" | "puzzles";

export type SaveFault = "full" | "blocked";
export type ReadFault = "damaged" | "newer" | "oversized";

/** What is on screen but not in storage, and why. */
export type Unsaved = Readonly<Partial<Record<DocumentKind, SaveFault>>>;

/** News that the player should hear. None of it stops play. */
export type Notice =
  | { readonly kind: "cannotSave"; readonly what: DocumentKind; readonly cause: SaveFault }
  | { readonly kind: "setAside"; readonly what: DocumentKind; readonly cause: ReadFault }
  | { readonly kind: "badVariant"; readonly fault: VariantRefusal }
  | { readonly kind: "botFailed"; readonly bot: BotName }
  | { readonly kind: "notLoaded" | "otherTab" | "oddsFailed" | "matchFailed" | "memoryErased" };

/** What came of importing a backup. */
export type ImportOutcome = "merged" | "nothingNew" | "unsaved" | "notBackup" | ReadFault;
