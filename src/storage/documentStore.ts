import { decode, encode, type Format, isNewer } from "../formats/documents/format";
import type { DocumentKind, SaveFault, StoreNews } from "../game/model";
import type { Unread } from "./backup";

export type Backing = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

/** Versioned documents in storage that may be full, blocked or damaged. Nothing here throws. */
export interface DocumentStore {
  readonly keys: (prefix: string) => readonly string[];
  /** A damaged document is set aside. A newer build's is left where it is, and never written over. */
  readonly read: <T>(key: string, format: Format<T>) => T | undefined;
  /** What can't be stored is reported, kept in memory, and tried again with each later write. */
  readonly write: <T>(key: string, format: Format<T>, value: T) => void;
  readonly remove: (key: string) => void;
  /** Whatever is stored here, if this build has not been able to read it. */
  readonly unreadAt: (key: string) => string | undefined;
  /** What has been set aside, each with the key that it is now `at`. */
  readonly aside: () => readonly (Unread & { readonly at: string })[];
  /** Says whether there was room. */
  readonly setAside: (unread: Unread) => boolean;
  /** Whether something else has written here since this store last read or wrote it. */
  readonly wasOverwritten: (key: string) => boolean;
  readonly isAllSaved: () => boolean;
}

interface Pending {
  readonly format: Format<unknown>;
  readonly text: string;
  readonly cause: SaveFault;
}

const ASIDE = /^aside\.\d+\.(.+)$/;

/** `backing` is a function because merely naming `localStorage` throws where it is blocked. */
export function createDocumentStore(backing: () => Backing, tell: (news: StoreNews) => void): DocumentStore {
  /** The text that was last read or written at each key, if it could be understood. */
  const seen = new Map<string, string>();
  const pending = new Map<string, Pending>();
  /** What each key's text was last found to mean. Comparing the text is far quicker than checking it again. */
  const meanings = new Map<string, { readonly text: string; readonly value: unknown }>();
  /** Damaged documents that there was no room to move. They must not be written over. */
  const unmoved = new Set<string>();

  function quietly<T>(use: (storage: Backing) => T): T | undefined {
    try {
      return use(backing());
    } catch {
      return undefined;
    }
  }

  const textAt = (key: string): string | undefined => quietly((storage) => storage.getItem(key)) ?? undefined;

  const storedKeys = (): readonly string[] =>
    quietly((storage) => Array.from({ length: storage.length }, (_, i) => storage.key(i) ?? "")) ?? [];

  function unreadAt(key: string): string | undefined {
    const text = textAt(key);
    return text === seen.get(key) ? undefined : text;
  }

  function setAside({ key, text }: Unread): boolean {
    let time = Date.now();
    while (textAt(`aside.${time}.${key}`) !== undefined) time++;
    quietly((storage) => storage.setItem(`aside.${time}.${key}`, text));
    return textAt(`aside.${time}.${key}`) === text;
  }

  function put(key: string, format: Format<unknown>, text: string): SaveFault | undefined {
    if (isNewer(format, unreadAt(key))) return "newer";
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
    for (const [key, { format, text }] of pending) put(key, format, text);
    const causes = [...pending.values()].map(({ format, cause }): [DocumentKind, SaveFault] => [
      format.what,
      cause,
    ]);
    tell({ type: "unsaved", unsaved: Object.fromEntries(causes) });
  }

  function remove(key: string): void {
    const hadTrouble = pending.size > 0;
    pending.delete(key);
    meanings.delete(key);
    quietly((storage) => storage.removeItem(key));
    if (hadTrouble) retryAndReport();
  }

  return {
    keys: (prefix) =>
      [...new Set([...storedKeys(), ...pending.keys()])].filter((key) => key.startsWith(prefix)),
    read<T>(key: string, format: Format<T>) {
      const unsaved = pending.get(key)?.text;
      const text = unsaved ?? textAt(key);
      if (text === undefined) return undefined;
      if (meanings.get(key)?.text !== text) {
        const decoded = decode(format, text);
        meanings.set(key, { text, value: decoded.ok ? decoded.value : undefined });
        const cause = decoded.ok ? undefined : decoded.refusal;
        if (cause === "newer") tell({ type: "notice", notice: { kind: "outOfDate" } });
        else if (cause) {
          if (setAside({ key, text })) remove(key);
          else unmoved.add(key);
          tell({ type: "notice", notice: { kind: "setAside", what: format.what, cause } });
        }
      }
      const value = meanings.get(key)?.value as T | undefined;
      if (value !== undefined && unsaved === undefined) seen.set(key, text);
      return value;
    },
    write(key, format, value) {
      const [{ what }, text, hadTrouble] = [format, encode(format, value), pending.size > 0];
      // These are written after every move, and one notice for each is enough.
      const isKnown = ["game", "hunt", "puzzles"].includes(what) && pending.has(key);
      const cause = put(key, format, text);
      meanings.set(key, { text, value });
      if (cause) pending.set(key, { format, text, cause });
      if (cause && !isKnown) tell({ type: "notice", notice: { kind: "cannotSave", what, cause } });
      if (cause || hadTrouble) retryAndReport();
    },
    remove,
    unreadAt,
    aside: () =>
      storedKeys().flatMap((at) => {
        const key = ASIDE.exec(at)?.[1];
        return key ? { at, key, text: textAt(at) ?? "" } : [];
      }),
    setAside,
    wasOverwritten: (key) => unreadAt(key) !== undefined,
    isAllSaved: () => pending.size === 0,
  };
}
