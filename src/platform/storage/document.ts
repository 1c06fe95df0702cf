import type { DocumentName } from "../notice";
import type { Format } from "./format";

/** What a value holds: for each kind of thing, what a message calls it and a name for each one. */
export type Items = readonly (readonly [label: string, names: readonly string[]])[];

interface Stored<T> extends Format<T>, DocumentName {
  /** Whether it describes this browser, and so is not exported. */
  readonly isLocal?: boolean;
  /** Whether the player would be sorry to lose this value. */
  isProgress?(value: T): boolean;
}

/** A document of which there is one. */
export interface Single<T> extends Stored<T> {
  /** What it is until it is first written. */
  readonly initial: T;
  /** Whether it is written after every move, so that one notice of a failure is enough. */
  readonly savesOften?: boolean;
  /** Keeps what is ours, and changes nothing when it is repeated. */
  merge(ours: T, theirs: T): T;
  /** What is left when the player erases the records, if it holds any. */
  withoutRecords?(value: T): T;
  /** An import is reported by comparing these. */
  items(value: T): Items;
}

/** Saved games of one kind. Each has a key of its own, so that games in two tabs never meet. */
export interface Collection<T> extends Stored<T> {
  /** What an import's report calls them. */
  readonly itemLabel: () => string;
  idOf(value: T): string;
  /** A copy replaces another only if its history starts with the other's. */
  historyOf(value: T): string;
  /** Whether a copy that comes from elsewhere is of no more use. */
  isSpent?(value: T, read: <Other>(type: Single<Other>) => Other): boolean;
}

export type StoredDocument<T = unknown> = Single<T> | Collection<T>;

export const PREFIX = "battleship.";

export const isCollection = <T>(type: StoredDocument<T>): type is Collection<T> => "idOf" in type;

/** The key of a single document, or what the keys of a collection start with. */
export const keyStart = (type: StoredDocument): string =>
  PREFIX + type.name + (isCollection(type) ? "." : "");

export const keyOf = <T>(type: StoredDocument<T>, value: T): string =>
  keyStart(type) + (isCollection(type) ? type.idOf(value) : "");

export const typeAt = (key: string, types: readonly StoredDocument[]): StoredDocument | undefined =>
  types.find((type) => (isCollection(type) ? key.startsWith(keyStart(type)) : key === keyStart(type)));
