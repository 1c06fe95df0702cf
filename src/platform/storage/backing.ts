import type { StorageFault } from "../notice";

/** The part of `localStorage` that is used. */
export type Backing = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

/** Text that a build could not read, with the key that it was found under. */
export interface Unread {
  readonly key: string;
  readonly text: string;
}

/** Text in storage that may be full or blocked. Nothing here throws. */
export interface Texts {
  readonly keys: () => readonly string[];
  readonly get: (key: string) => string | undefined;
  readonly set: (key: string, text: string) => StorageFault | undefined;
  readonly remove: (key: string) => void;
  /** What has been set aside, each with the key that it is now `at`. */
  readonly aside: () => readonly (Unread & { readonly at: string })[];
  /** Says whether there was room. */
  readonly setAside: (unread: Unread) => boolean;
}

const ASIDE = /^aside\.\d+\.(.+)$/;

/** `backing` is a function because merely naming `localStorage` throws where it is blocked. */
export function textsIn(backing: () => Backing): Texts {
  function quietly<T>(use: (storage: Backing) => T): T | undefined {
    try {
      return use(backing());
    } catch {
      return undefined;
    }
  }

  const texts: Texts = {
    keys: () =>
      quietly((storage) => Array.from({ length: storage.length }, (_, i) => storage.key(i) ?? "")) ?? [],
    get: (key) => quietly((storage) => storage.getItem(key)) ?? undefined,
    set(key, text) {
      try {
        return void backing().setItem(key, text);
      } catch (error) {
        return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
      }
    },
    remove: (key) => quietly((storage) => storage.removeItem(key)),
    aside: () =>
      texts.keys().flatMap((at) => {
        const key = ASIDE.exec(at)?.[1];
        return key ? { at, key, text: texts.get(at) ?? "" } : [];
      }),
    setAside({ key, text }) {
      let time = Date.now();
      while (texts.get(`aside.${time}.${key}`) !== undefined) time++;
      return !texts.set(`aside.${time}.${key}`, text);
    },
  };
  return texts;
}

/** For a run that keeps nothing, as in the terminal. */
export function backingInMemory(items = new Map<string, string>()): Backing {
  return {
    get length() {
      return items.size;
    },
    key: (i) => [...items.keys()][i] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
  };
}
