export type Kept = "game" | "settings" | "memory" | "records";

/** News about stored data that the player should hear. None of it stops play. */
export type Notice =
  | { readonly kind: "cannotSave"; readonly cause: "full" | "blocked" }
  | { readonly kind: "setAside"; readonly what: Kept; readonly cause: "damaged" | "newer" | "oversized" }
  | { readonly kind: "otherTab" };
