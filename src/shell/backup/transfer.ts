import { decode, type Store, type StoredDocument, typeAt, type Unread } from "../../platform/storage";
import { t } from "../words";
import { type Backup, type BackupFault, decodeBackup, encodeBackup } from "./file";
import { type Change, FATES, mergeDocument } from "./mergeDocument";

// Moving whole documents in and out of storage: export, import, and restoring what was set aside.

/** What came of importing a backup. */
export interface ImportReport {
  readonly fault: BackupFault | "unsaved" | undefined;
  readonly changes: readonly Change[];
}

/** Each stored document that this build can read. */
export const storedDocuments = (store: Store, types: readonly StoredDocument[]): Backup["documents"] =>
  store.keys().flatMap((key) => {
    const type = typeAt(key, types);
    const value = type && store.at(key, type);
    return type && value !== undefined ? [[type, value] as const] : [];
  });

function read(
  { key, text }: Unread,
  types: readonly StoredDocument[],
): Backup["documents"][number] | undefined {
  const type = typeAt(key, types);
  const decoded = type && decode(type, text);
  return type && decoded?.ok ? [type, decoded.value] : undefined;
}

/** What has been set aside, and what lies in place but can't be read here. */
const unreadIn = ({ keys, texts }: Store, types: readonly StoredDocument[]): readonly Unread[] => [
  ...texts.aside().map(({ key, text }) => ({ key, text })),
  ...keys().flatMap((key) => {
    const text = texts.get(key);
    return text === undefined || read({ key, text }, types) ? [] : { key, text };
  }),
];

export function exportAll(store: Store, types: readonly StoredDocument[]): string {
  const documents = storedDocuments(store, types);
  return encodeBackup(
    { documents, aside: unreadIn(store, types) },
    types.filter(({ isLocal }) => !isLocal),
  );
}

export function importAll(store: Store, types: readonly StoredDocument[], file: string): ImportReport {
  const backup = decodeBackup(file, types);
  if (!backup.ok) return { fault: backup.refusal, changes: [] };
  const { documents, aside } = backup.value;
  const held = new Set(aside.length > 0 ? unreadIn(store, types).map(({ text }) => text) : []);
  const takeIn = (unread: Unread): readonly Change[] => {
    const document = read(unread, types);
    if (document) return mergeDocument(store, ...document);
    if (held.has(unread.text)) return [];
    return [{ item: t.item.unread, fate: store.texts.setAside(unread) ? "added" : "leftOut" }];
  };
  const changes = [
    ...documents.flatMap((document) => mergeDocument(store, ...document)),
    ...aside.flatMap(takeIn),
  ];
  return { fault: store.isAllSaved() ? undefined : "unsaved", changes };
}

/** Takes back whatever was set aside and now reads, such as what an older build's tab moved. */
export const restoreAside = (store: Store, types: readonly StoredDocument[]): readonly Change[] =>
  store.texts.aside().flatMap((unread) => {
    const document = read(unread, types);
    const changes = document ? mergeDocument(store, ...document) : [];
    if (document && store.isAllSaved()) store.texts.remove(unread.at);
    return changes;
  });

/** A sentence for what was added, for what was not, and for what went wrong. */
export function importText({ fault, changes }: ImportReport): readonly string[] {
  const lines = FATES.flatMap((fate) => {
    const items = changes.filter((change) => change.fate === fate).map(({ item }) => item);
    const counts = [...new Set(items)].map(
      (item) => `${item} (${t.number(items.filter((each) => each === item).length)})`,
    );
    return counts.length > 0 ? `${t.backup.fate[fate]}: ${counts.join(", ")}.` : [];
  });
  if (fault) return [t.backup.fault[fault], ...lines];
  return lines.length > 0 ? lines : [t.backup.nothingNew];
}
