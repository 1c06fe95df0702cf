import type { Fleet } from "./fleet";
import type { Spacing } from "./rules";

/** A fleet that a finished game showed, and the rule that it was placed under. */
export interface Sighting {
  readonly fleet: Fleet;
  readonly spacing: Spacing;
}

/** What a bot remembers of one opponent, oldest first. */
export type Memory = readonly Sighting[];

export const MEMORY_LENGTH = 20;

export const remember = (memory: Memory, sighting: Sighting): Memory =>
  [...memory, sighting].slice(-MEMORY_LENGTH);

/** What a bot may conclude from its memory. */
export type Habit =
  | "edges"
  | "middle"
  | "left"
  | "right"
  | "top"
  | "bottom"
  | "across"
  | "down"
  | "corner"
  | "haunts"
  | "repeat"
  | "apart"
  | "together";
