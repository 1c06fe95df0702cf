import * as v from "valibot";
import { type Attempt, accept, refuse } from "../engine";
import { documentOf, parseJson, readDocument } from "../formats/documents/format";
import { type BackupFault, MAX_BACKUP_LENGTH } from "../game/model";
import { type DocumentType, isCollection, PREFIX } from "./document";

/** Text that a build could not read, with the key that it was found under. */
export interface Unread {
  readonly key: string;
  readonly text: string;
}

export interface Backup {
  readonly documents: readonly (readonly [DocumentType, unknown])[];
  readonly aside: readonly Unread[];
}

const KIND = "battleship backup";
const VERSION = 5;

const HeadSchema = v.looseObject({ kind: v.literal(KIND), version: v.number() });
const AsideSchema = v.array(
  v.object({ key: v.pipe(v.string(), v.startsWith(PREFIX), v.maxLength(200)), text: v.string() }),
);

const partOf = (type: DocumentType): string => (isCollection(type) ? `${type.name}s` : type.name);

/** Each part is a whole document with a version of its own, or a list of them, so a backup opens wherever its parts do. */
export function encodeBackup({ documents, aside }: Backup, types: readonly DocumentType[]): string {
  const parts = types.map((type) => {
    const list = documents.flatMap(([each, value]) => (each === type ? documentOf(type.format, value) : []));
    return [partOf(type), isCollection(type) ? list : list[0]];
  });
  return JSON.stringify({ kind: KIND, version: VERSION, ...Object.fromEntries(parts), aside });
}

/** One bad part refuses the file. A part that this build doesn't know is to be set aside. */
export function decodeBackup(text: string, types: readonly DocumentType[]): Attempt<Backup, BackupFault> {
  if (text.length > MAX_BACKUP_LENGTH) return refuse("oversized");
  const file = parseJson(text.trim());
  if (!v.is(HeadSchema, file)) return refuse(text.includes(KIND) ? "damaged" : "notBackup");
  const { kind: _, version, aside = [], ...parts } = file;
  if (version > VERSION) return refuse("newer");
  const documents: [DocumentType, unknown][] = [];
  for (const type of types.filter((each) => partOf(each) in parts)) {
    const part = parts[partOf(type)];
    const list = isCollection(type) ? part : [part];
    if (!Array.isArray(list)) return refuse("damaged");
    for (const document of list) {
      const read = readDocument(type.format, document);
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
