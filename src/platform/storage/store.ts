import type { Listener } from "../channel";
import type { Notice, SaveFault, Unsaved } from "../notice";
import { type Backing, backingInMemory, type Texts, textsIn } from "./backing";
import {
  type Collection,
  isCollection,
  keyOf,
  keyStart,
  PREFIX,
  type Single,
  type StoredDocument,
} from "./document";
import { decode, encode, isNewer } from "./format";

export type StoreNews =
  | { readonly type: "notice"; readonly notice: Notice }
  | { readonly type: "unsaved"; readonly unsaved: Unsaved };

/** The stored documents, as they are now. Nothing here throws: trouble is reported as news. */
export interface Store {
  /** Whether anything outlives this run. */
  readonly isLasting: boolean;
  readonly texts: Texts;
  /** Those of our documents, saved or not. */
  readonly keys: () => readonly string[];
  /** A damaged document is set aside. A newer build's is left where it is, and never written over. */
  readonly at: <T>(key: string, type: StoredDocument<T>) => T | undefined;
  readonly read: <T>(type: Single<T>) => T;
  readonly find: <T>(type: Collection<T>, id: string) => T | undefined;
  /** Newest first. */
  readonly all: <T extends { readonly savedAt: number }>(type: Collection<T>) => readonly T[];
  /** What can't be stored is reported, kept in memory, and tried again with each later write. */
  readonly write: <T>(type: StoredDocument<T>, value: T) => void;
  /** Writes only if the change makes a difference. */
  readonly update: <T>(type: Single<T>, change: (old: T) => T) => void;
  readonly remove: <T>(type: StoredDocument<T>, value: T) => void;
  /** Sets aside a document that has the right shape, but has turned out to be damaged. */
  readonly reject: <T>(type: StoredDocument<T>, value: T) => void;
  readonly isAllSaved: () => boolean;
  /** The one listener also hears what happened before it came. */
  readonly listen: (listener: Listener<StoreNews>) => void;
}

interface Pending {
  readonly type: StoredDocument;
  readonly text: string;
  readonly cause: SaveFault;
}

export function openStore(backing?: () => Backing): Store {
  const memory = backingInMemory();
  const texts = textsIn(backing ?? (() => memory));
  const unheard: StoreNews[] = [];
  let tell: Listener<StoreNews> = (news) => unheard.push(news);
  const notify = (notice: Notice): void => tell({ type: "notice", notice });
  const pending = new Map<string, Pending>();
  /** What each key's text was last found to mean. Comparing the text is far quicker than checking it again. */
  const meanings = new Map<string, { readonly text: string; readonly value: unknown }>();
  /** Damaged documents that there was no room to move. They must not be written over. */
  const unmoved = new Set<string>();

  function put(key: string, type: StoredDocument, text: string): SaveFault | undefined {
    const cause = isNewer(type, texts.get(key)) ? "newer" : unmoved.has(key) ? "full" : texts.set(key, text);
    if (cause) pending.set(key, { type, text, cause });
    else pending.delete(key);
    return cause;
  }

  function retryAndReport(): void {
    for (const [key, { type, text }] of pending) put(key, type, text);
    const causes = [...pending.values()].map(({ type, cause }) => [type.name, cause]);
    tell({ type: "unsaved", unsaved: Object.fromEntries(causes) });
  }

  function setAside(key: string, type: StoredDocument, text: string, cause: "damaged" | "oversized"): void {
    meanings.set(key, { text, value: undefined });
    if (texts.setAside({ key, text })) texts.remove(key);
    else unmoved.add(key);
    notify({ kind: "setAside", what: type, cause });
  }

  function understand(key: string, type: StoredDocument, text: string): void {
    const decoded = decode(type, text);
    const cause = decoded.ok ? undefined : decoded.refusal;
    meanings.set(key, { text, value: decoded.ok ? decoded.value : undefined });
    if (cause === "newer") notify({ kind: "outOfDate" });
    else if (cause) setAside(key, type, text, cause);
  }

  const store: Store = {
    isLasting: backing !== undefined,
    texts,
    keys: () => [...new Set([...texts.keys(), ...pending.keys()])].filter((key) => key.startsWith(PREFIX)),
    at<T>(key: string, type: StoredDocument<T>) {
      const text = pending.get(key)?.text ?? texts.get(key);
      if (text === undefined) return undefined;
      if (meanings.get(key)?.text !== text) understand(key, type, text);
      return meanings.get(key)?.value as T | undefined;
    },
    read: (type) => store.at(keyStart(type), type) ?? type.initial,
    find: (type, id) => store.at(keyStart(type) + id, type),
    all: (type) =>
      store
        .keys()
        .flatMap((key) => (key.startsWith(keyStart(type)) && store.at(key, type)) || [])
        .toSorted((a, b) => b.savedAt - a.savedAt),
    write(type, value) {
      const [key, text, hadTrouble] = [keyOf(type, value), encode(type, value), pending.size > 0];
      const isKnown = (isCollection(type) || type.savesOften) && pending.has(key);
      const cause = put(key, type, text);
      meanings.set(key, { text, value });
      if (cause && !isKnown) notify({ kind: "cannotSave", what: type, cause });
      if (cause || hadTrouble) retryAndReport();
    },
    update(type, change) {
      const old = store.read(type);
      const value = change(old);
      if (value !== old && encode(type, value) !== encode(type, old)) store.write(type, value);
    },
    remove(type, value) {
      const [key, hadTrouble] = [keyOf(type, value), pending.size > 0];
      pending.delete(key);
      meanings.delete(key);
      texts.remove(key);
      if (hadTrouble) retryAndReport();
    },
    reject(type, value) {
      const key = keyOf(type, value);
      pending.delete(key);
      setAside(key, type, texts.get(key) ?? encode(type, value), "damaged");
    },
    isAllSaved: () => pending.size === 0,
    listen(listener) {
      tell = listener;
      for (const news of unheard.splice(0)) listener(news);
    },
  };
  return store;
}

/** The time to save with: now, or just after the latest save, since a clock may stand still or be put back. */
export const nextSavedAt = <T extends { readonly savedAt: number }>(
  store: Store,
  type: Collection<T>,
): number => Math.max(Date.now(), Math.min((store.all(type)[0]?.savedAt ?? 0) + 1, Number.MAX_SAFE_INTEGER));
