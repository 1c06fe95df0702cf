import {
  type Collection,
  type Items,
  isCollection,
  type Single,
  type Store,
  type StoredDocument,
} from "../../platform/storage";

/** A thing of the file's is added or left out. One of ours is displaced only from a ranking. */
export const FATES = ["added", "leftOut", "displaced"] as const;

export interface Change {
  /** What such things are called. */
  readonly item: string;
  readonly fate: (typeof FATES)[number];
}

/** One for each thing that is among `items` and not among `others`. */
const missing = (items: Items, others: Items, fate: Change["fate"]): readonly Change[] =>
  items.flatMap(([item, names], i) => {
    const known = new Set(others[i]?.[1]);
    return names.filter((name) => !known.has(name)).map(() => ({ item, fate }));
  });

function mergeSingle<T>(store: Store, type: Single<T>, theirs: T): readonly Change[] {
  const before = type.items(store.read(type));
  store.update(type, (ours) => (ours === type.initial ? theirs : type.merge(ours, theirs)));
  const after = type.items(store.read(type));
  return [
    ...missing(after, before, "added"),
    ...missing(type.items(theirs), after, "leftOut"),
    ...missing(before, after, "displaced"),
  ];
}

function mergeGame<T>(store: Store, type: Collection<T>, theirs: T): readonly Change[] {
  if (type.isSpent?.(theirs, store.read)) return [];
  const [item, ours] = [type.itemLabel(), store.find(type, type.idOf(theirs))];
  if (ours !== undefined) {
    const [own, other] = [type.historyOf(ours), type.historyOf(theirs)];
    if (own.startsWith(other)) return [];
    if (!other.startsWith(own)) return [{ item, fate: "leftOut" }];
  }
  store.write(type, theirs);
  return [{ item, fate: "added" }];
}

/** Adds a document from elsewhere to what is stored, and says what became of each thing in it. */
export const mergeDocument = <T>(store: Store, type: StoredDocument<T>, theirs: T): readonly Change[] =>
  isCollection(type) ? mergeGame(store, type, theirs) : mergeSingle(store, type, theirs);
