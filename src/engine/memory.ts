import type { Fleet } from "./fleet";
import type { Spacing } from "./rules";
import { isSameVariant, type Variant, variantKey } from "./variant";

/** A fleet that a finished game showed, and what it was placed under. */
export interface PastFleet {
  readonly fleet: Fleet;
  readonly variant: Variant;
  readonly spacing: Spacing;
}

/** What a bot remembers of one opponent, oldest first. */
export type Memory = readonly PastFleet[];

/** For each variant. */
export const MEMORY_LENGTH = 20;
export const VARIANTS_REMEMBERED = 8;

export const memoryOf = (memory: Memory, variant: Variant): Memory =>
  memory.filter((pastFleet) => isSameVariant(pastFleet.variant, variant));

/** Keeps the latest games of the variants played last. */
export function trimMemory(memory: Memory): Memory {
  const latest = [...new Set(memory.map(({ variant }) => variantKey(variant)).toReversed())].slice(
    0,
    VARIANTS_REMEMBERED,
  );
  return memory.filter(
    ({ variant }, i) =>
      latest.includes(variantKey(variant)) && memoryOf(memory.slice(i), variant).length <= MEMORY_LENGTH,
  );
}

export const remember = (memory: Memory, pastFleet: PastFleet): Memory => trimMemory([...memory, pastFleet]);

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
  | "byShip"
  | "apart"
  | "together";
