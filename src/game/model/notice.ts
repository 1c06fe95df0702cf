import type { VariantRefusal } from "../../engine";
import type { BotName } from "./players";

/** The kinds of thing that are stored. */
export type DocumentKind =
  "game" | "settings" | "memory" | "records" | "campaign" | "medals" | "hunt" | "puzzles";

export type StorageFault = "full" | "blocked";
/** `newer` means that a newer build's document is in the way. */
export type SaveFault = StorageFault | "newer";
export type ReadFault = "damaged" | "newer" | "oversized";

/** What is on screen but not in storage, and why. */
export type Unsaved = Readonly<Partial<Record<DocumentKind, SaveFault>>>;

/** News that the player should hear. None of it stops play. */
export type Notice =
  | { readonly kind: "cannotSave"; readonly what: DocumentKind; readonly cause: SaveFault }
  | { readonly kind: "setAside"; readonly what: DocumentKind; readonly cause: Exclude<ReadFault, "newer"> }
  | { readonly kind: "badVariant"; readonly fault: VariantRefusal }
  | { readonly kind: "botFailed"; readonly bot: BotName }
  | {
      readonly kind:
        | "notLoaded"
        | "otherTab"
        | "oddsFailed"
        | "matchFailed"
        | "memoryErased"
        | "outOfDate"
        | "restored"
        | "mayBeErased";
    };

export type BackupFault = "notBackup" | ReadFault;

/** The kinds of thing that an import counts. */
export type ItemKind =
  | "settings"
  | "results"
  | "highScores"
  | "replays"
  | "memory"
  | "stars"
  | "medals"
  | "puzzles"
  | "answers"
  | "opponent"
  | "games"
  | "duels"
  | "challenges"
  | "unread";

/** A thing of the file's is added or left out. One of ours is displaced only from a ranking. */
export const FATES = ["added", "leftOut", "displaced"] as const;

export interface Change {
  readonly item: ItemKind;
  readonly fate: (typeof FATES)[number];
}

/** What came of importing a backup. */
export interface ImportReport {
  readonly fault: BackupFault | "unsaved" | undefined;
  readonly changes: readonly Change[];
}
