import { decode } from "../formats/documents/format";
import type { Change, ImportReport } from "../game/model";
import { decodeBackup, encodeBackup, type Unread } from "./backup";
import { type DocumentType, PREFIX, typeAt } from "./document";
import type { DocumentStore } from "./documentStore";
import { mergeDocument } from "./mergeDocument";

// Moving whole documents in and out of storage: export, import, and restoring what was set aside.

/** Each stored document that this build can read. */
export const storedDocuments = (
  store: DocumentStore,
  types: readonly DocumentType[],
): readonly (readonly [DocumentType, unknown])[] =>
  store.keys(PREFIX).flatMap((key) => {
    const type = typeAt(key, types);
    const value = type && store.read(key, type.format);
    return type && value !== undefined ? [[type, value] as const] : [];
  });

export function exportAll(store: DocumentStore, types: readonly DocumentType[]): string {
  const documents = storedDocuments(store, types);
  const inPlace = store.keys(PREFIX).flatMap((key) => {
    const text = store.unreadAt(key);
    return text === undefined ? [] : { key, text };
  });
  const aside = [...store.aside(), ...inPlace].map(({ key, text }) => ({ key, text }));
  return encodeBackup(
    { documents, aside },
    types.filter(({ isLocal }) => !isLocal),
  );
}

/** Gives nothing if the text still can't be read. */
function mergeText(
  store: DocumentStore,
  types: readonly DocumentType[],
  { key, text }: Unread,
): readonly Change[] | undefined {
  const type = typeAt(key, types);
  const decoded = type && decode(type.format, text);
  return type && decoded?.ok ? mergeDocument(store, type, decoded.value) : undefined;
}

export function importAll(store: DocumentStore, types: readonly DocumentType[], file: string): ImportReport {
  const backup = decodeBackup(file, types);
  if (!backup.ok) return { fault: backup.refusal, changes: [] };
  const held = new Set(store.aside().map(({ text }) => text));
  const keep = (unread: Unread): readonly Change[] => {
    if (held.has(unread.text) || store.unreadAt(unread.key) === unread.text) return [];
    return [{ item: "unread", fate: store.setAside(unread) ? "added" : "leftOut" }];
  };
  const changes = [
    ...backup.value.documents.flatMap(([type, value]) => mergeDocument(store, type, value)),
    ...backup.value.aside.flatMap((unread) => mergeText(store, types, unread) ?? keep(unread)),
  ];
  return { fault: store.isAllSaved() ? undefined : "unsaved", changes };
}

/** Takes back whatever was set aside and now reads, such as what an older build's tab moved. */
export function restoreAside(store: DocumentStore, types: readonly DocumentType[]): readonly Change[] {
  return store.aside().flatMap((unread) => {
    const changes = mergeText(store, types, unread);
    if (changes && store.isAllSaved()) store.remove(unread.at);
    return changes ?? [];
  });
}
