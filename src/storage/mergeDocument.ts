import { encode } from "../formats/documents/format";
import type { Change, ItemKind } from "../game/model";
import {
  type Collection,
  type DocumentType,
  type Items,
  isCollection,
  keyOf,
  keyStart,
  type Single,
} from "./document";
import type { DocumentStore } from "./documentStore";

/** One for each thing that is among `items` and not among `others`. */
function missing(items: Items, others: Items, fate: Change["fate"]): readonly Change[] {
  return (Object.keys(items) as ItemKind[]).flatMap((item) => {
    const known = new Set(others[item]);
    return (items[item] ?? []).filter((name) => !known.has(name)).map(() => ({ item, fate }));
  });
}

function mergeSingle<T>(store: DocumentStore, type: Single<T>, theirs: T): readonly Change[] {
  const { format } = type;
  const ours = store.read(keyStart(type), format);
  const merged = ours === undefined ? theirs : type.merge(ours, theirs);
  if (ours === undefined || encode(format, ours) !== encode(format, merged))
    store.write(keyStart(type), format, merged);
  const [before, after] = [ours === undefined ? {} : type.items(ours), type.items(merged)];
  return [
    ...missing(after, before, "added"),
    ...missing(type.items(theirs), after, "leftOut"),
    ...missing(before, after, "displaced"),
  ];
}

function mergeGame<T>(store: DocumentStore, type: Collection<T>, theirs: T): readonly Change[] {
  if (type.isSpent?.(theirs, (other) => store.read(keyStart(other), other.format))) return [];
  const { item, format } = type;
  const ours = store.read(keyOf(type, theirs), format);
  if (ours !== undefined) {
    const [own, other] = [type.historyOf(ours), type.historyOf(theirs)];
    if (own.startsWith(other)) return [];
    if (!other.startsWith(own)) return [{ item, fate: "leftOut" }];
  }
  store.write(keyOf(type, theirs), format, theirs);
  return [{ item, fate: "added" }];
}

/** Adds a document from elsewhere to what is stored, and says what became of each thing in it. */
export const mergeDocument = <T>(
  store: DocumentStore,
  type: DocumentType<T>,
  theirs: T,
): readonly Change[] =>
  isCollection(type) ? mergeGame(store, type, theirs) : mergeSingle(store, type, theirs);
