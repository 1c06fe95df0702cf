import * as v from "valibot";
import { type Attempt, accept, refuse } from "../../engine";
import type { ReadFault } from "../../platform/notice";
import {
  documentOf,
  isCollection,
  PREFIX,
  parseJson,
  readDocument,
  type StoredDocument,
  type Unread,
} from "../../platform/storage";

export interface Backup {
  readonly documents: readonly (readonly [StoredDocument, unknown])[];
  readonly aside: readonly Unread[];
}

export type BackupFault = "notBackup" | ReadFault;

/** In characters. It is more than a browser will store, so whatever is exported can be imported. */
export const MAX_BACKUP_LENGTH = 6_000_000;

const KIND = "battleship backup";
const VERSION = 5;

const HeadSchema = v.looseObject({ kind: v.literal(KIND), version: v.number() });
const AsideSchema = v.array(
  v.object({ key: v.pipe(v.string(), v.startsWith(PREFIX), v.maxLength(200)), text: v.string() }),
);

const partOf = (type: StoredDocument): string => (isCollection(type) ? `${type.name}s` : type.name);

/** Each part is a whole document with a version of its own, or a list of them, so a backup opens wherever its parts do. */
export function encodeBackup({ documents, aside }: Backup, types: readonly StoredDocument[]): string {
  const parts = types.map((type) => {
    const list = documents.flatMap(([each, value]) => (each === type ? documentOf(type, value) : []));
    return [partOf(type), isCollection(type) ? list : list[0]];
  });
  return JSON.stringify({ kind: KIND, version: VERSION, ...Object.fromEntries(parts), aside });
}

/** One bad part refuses the file. A part that this build doesn't know is to be set aside. */
export function decodeBackup(text: string, types: readonly StoredDocument[]): Attempt<Backup, BackupFault> {
  if (text.length > MAX_BACKUP_LENGTH) return refuse("oversized");
  const file = parseJson(text.trim());
  if (!v.is(HeadSchema, file)) return refuse(text.includes(KIND) ? "damaged" : "notBackup");
  const { kind: _, version, aside = [], ...parts } = file;
  if (version > VERSION) return refuse("newer");
  const documents: [StoredDocument, unknown][] = [];
  for (const type of types.filter((each) => partOf(each) in parts)) {
    const part = parts[partOf(type)];
    const list = isCollection(type) ? part : [part];
    if (!Array.isArray(list)) return refuse("damaged");
    for (const document of list) {
      const read = readDocument(type, document);
      if (!read.ok) return read;
      documents.push([type, read.value]);
    }
  }
  const unknown = Object.entries(parts)
    .filter(([name]) => !types.some((type) => partOf(type) === name))
    .flatMap(([name, part]) => {
      const key = PREFIX + (Array.isArray(part) ? name.replace(/s$/, ".") : name);
      return [part].flat().map((document) => ({ key, text: JSON.stringify(document) }));
    });
  const unread = v.safeParse(AsideSchema, [aside, unknown].flat());
  return unread.success ? accept({ documents, aside: unread.output }) : refuse("damaged");
}
