import { decode, encode, type Format } from "../formats/documents/format";
import type { DocumentKind, SaveFault, StoreNews } from "../game/model";

export type Backing = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

/** Versioned documents in storage that may be full, blocked or damaged. Nothing here throws. */
export interface DocumentStore {
  readonly keys: (prefix: string) => readonly string[];
  readonly read: <T>(key: string, format: Format<T>) => T | undefined;
  /** What can't be stored is reported, kept in memory, and tried again with each later write. */
  readonly write: <T>(key: string, format: Format<T>, value: T) => void;
  readonly remove: (key: string) => void;
  /** Whether something else has written here since this store last read or wrote it. */
  readonly wasOverwritten: (key: string) => boolean;
  readonly isAllSaved: () => boolean;
}

interface Pending {
  readonly what: DocumentKind;
  readonly text: string;
  readonly cause: SaveFault;
}

/** `backing` is a function because merely naming `localStorage` throws where it is blocked. */
export function createDocumentStore(backing: () => Backing, tell: (news: StoreNews) => void): DocumentStore {
  const seen = new Map<string, string>();
  const pending = new Map<string, Pending>();
  /** What each key's text was last found to mean. Comparing the text is far quicker than checking it again. */
  const meanings = new Map<string, { readonly text: string; readonly value: unknown }>();
  /** Unreadable documents that there was no room to move. They must not be written over. */
  const unmoved = new Set<string>();

  function quietly<T>(use: (storage: Backing) => T): T | undefined {
    try {
      return use(backing());
    } catch {
      return undefined;
    }
  }

  function setAside(key: string, text: string): void {
    const moved = quietly((storage) => {
      storage.setItem(`aside.${Date.now()}.${key}`, text);
      storage.removeItem(key);
      return true;
    });
    if (!moved) unmoved.add(key);
  }

  function put(key: string, text: string): SaveFault | undefined {
    if (unmoved.has(key)) return "full";
    try {
      backing().setItem(key, text);
    } catch (error) {
      return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
    seen.set(key, text);
    pending.delete(key);
    return undefined;
  }

  function retryAndReport(): void {
    for (const [key, { text }] of pending) put(key, text);
    const unsaved = Object.fromEntries([...pending.values()].map(({ what, cause }) => [what, cause]));
    tell({ type: "unsaved", unsaved });
  }

  return {
    keys(prefix) {
      const stored = quietly((storage) =>
        Array.from({ length: storage.length }, (_, i) => storage.key(i) ?? ""),
      );
      return [...new Set([...(stored ?? []), ...pending.keys()])].filter((key) => key.startsWith(prefix));
    },
    read<T>(key: string, format: Format<T>) {
      const stored = unmoved.has(key) ? undefined : quietly((storage) => storage.getItem(key));
      const text = pending.get(key)?.text ?? stored;
      if (typeof text !== "string") return undefined;
      if (typeof stored === "string") seen.set(key, stored);
      const meaning = meanings.get(key);
      if (meaning?.text === text) return meaning.value as T;
      const decoded = decode(format, text);
      if (decoded.ok) {
        meanings.set(key, { text, value: decoded.value });
        return decoded.value;
      }
      setAside(key, text);
      tell({ type: "notice", notice: { kind: "setAside", what: format.what, cause: decoded.refusal } });
      return undefined;
    },
    write(key, format, value) {
      const [{ what }, text, hadTrouble] = [format, encode(format, value), pending.size > 0];
      // These are written after every move, and one notice for each is enough.
      const isKnown = ["game", "hunt", "puzzles"].includes(what) && pending.has(key);
      const cause = put(key, text);
      meanings.set(key, { text, value });
      if (cause) pending.set(key, { what, text, cause });
      if (cause && !isKnown) tell({ type: "notice", notice: { kind: "cannotSave", what, cause } });
      if (cause || hadTrouble) retryAndReport();
    },
    remove(key) {
      const hadTrouble = pending.size > 0;
      pending.delete(key);
      meanings.delete(key);
      quietly((storage) => storage.removeItem(key));
      if (hadTrouble) retryAndReport();
    },
    wasOverwritten(key) {
      const text = quietly((storage) => storage.getItem(key));
      return typeof text === "string" && text !== seen.get(key);
    },
    isAllSaved: () => pending.size === 0,
  };
}
