import type { Format } from "../formats/documents/format";
import type { ItemKind } from "../game/model";

/** What a value holds, by kind, each thing under a name of its own. An import is reported by comparing these. */
export type Items = Readonly<Partial<Record<ItemKind, readonly string[]>>>;

interface Stored<T> {
  /** Its key is `battleship.<name>`. */
  readonly name: string;
  readonly format: Format<T>;
  /** Whether it describes this browser, and so is not exported. */
  readonly isLocal?: boolean;
  /** Whether the player would be sorry to lose this value. */
  isProgress?(value: T): boolean;
}

/** A document of which there is one. */
export interface Single<T> extends Stored<T> {
  /** Keeps what is ours, and changes nothing when it is repeated. */
  merge(ours: T, theirs: T): T;
  items(value: T): Items;
}

/** Saved games of one kind. Each has a key of its own, so that games in two tabs never meet. */
export interface Collection<T> extends Stored<T> {
  readonly item: ItemKind;
  idOf(value: T): string;
  /** A copy replaces another only if its history starts with the other's. */
  historyOf(value: T): string;
  /** Whether a copy that comes from elsewhere is of no more use. */
  isSpent?(value: T, read: <Other>(type: Single<Other>) => Other | undefined): boolean;
}

export type DocumentType<T = unknown> = Single<T> | Collection<T>;

export const PREFIX = "battleship.";

export const isCollection = <T>(type: DocumentType<T>): type is Collection<T> => "idOf" in type;

/** The key of a single document, or what the keys of a collection start with. */
export const keyStart = (type: DocumentType): string => PREFIX + type.name + (isCollection(type) ? "." : "");

export const keyOf = <T>(type: DocumentType<T>, value: T): string =>
  keyStart(type) + (isCollection(type) ? type.idOf(value) : "");

export const typeAt = (key: string, types: readonly DocumentType[]): DocumentType | undefined =>
  types.find((type) => (isCollection(type) ? key.startsWith(keyStart(type)) : key === keyStart(type)));
