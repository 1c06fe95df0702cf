import type { Notice } from "../game";
import { decode, encode, type Format } from "./format";

export type Backing = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

/** Versioned documents in storage that may be full, blocked or damaged. Nothing here throws. */
export interface Shelf {
  readonly keys: (prefix: string) => readonly string[];
  readonly read: <T>(key: string, format: Format<T>) => T | undefined;
  readonly write: <T>(key: string, format: Format<T>, value: T) => void;
  readonly remove: (key: string) => void;
  /** Whether something else has written here since this shelf last read or wrote it. */
  readonly wasOverwritten: (key: string) => boolean;
}

/** `backing` is a function because merely naming `localStorage` throws where it is blocked. */
export function createShelf(backing: () => Backing, notify: (notice: Notice) => void): Shelf {
  const seen = new Map<string, string>();
  /** Unreadable documents that there was no room to move. They must not be written over. */
  const stranded = new Set<string>();
  let hasComplained = false;

  function quietly<T>(use: (storage: Backing) => T): T | undefined {
    try {
      return use(backing());
    } catch {
      return undefined;
    }
  }

  function complain(cause: "full" | "blocked"): void {
    if (!hasComplained) notify({ kind: "cannotSave", cause });
    hasComplained = true;
  }

  function setAside(key: string, text: string): void {
    const moved = quietly((storage) => {
      storage.setItem(`aside.${Date.now()}.${key}`, text);
      storage.removeItem(key);
      return true;
    });
    if (!moved) stranded.add(key);
  }

  return {
    keys: (prefix) =>
      quietly((storage) =>
        Array.from({ length: storage.length }, (_, i) => storage.key(i) ?? "").filter((key) =>
          key.startsWith(prefix),
        ),
      ) ?? [],

    read(key, format) {
      const text = quietly((storage) => storage.getItem(key));
      if (typeof text !== "string" || stranded.has(key)) return undefined;
      seen.set(key, text);
      const decoded = decode(format, text);
      if (decoded.ok) return decoded.value;
      setAside(key, text);
      notify({ kind: "setAside", what: format.what, cause: decoded.refusal });
      return undefined;
    },

    write(key, format, value) {
      if (stranded.has(key)) return complain("full");
      const text = encode(format, value);
      try {
        backing().setItem(key, text);
        seen.set(key, text);
      } catch (error) {
        complain(error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked");
      }
    },

    remove: (key) => quietly((storage) => storage.removeItem(key)),

    wasOverwritten(key) {
      const text = quietly((storage) => storage.getItem(key));
      return typeof text === "string" && text !== seen.get(key);
    },
  };
}
