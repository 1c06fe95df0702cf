import * as v from "valibot";
import {
  CLASSIC,
  HOUSE_RULES,
  MEMORY_LENGTH,
  type Memory,
  VARIANTS_REMEMBERED,
  validate,
} from "../../engine";
import {
  arrayOf,
  building,
  DraftSchema,
  type Single,
  VariantSchema,
  VersionSchema,
} from "../../platform/storage";
import { mergeMemory } from "../model";
import { t } from "../words";

export const PastFleetSchema = v.pipe(
  v.object({
    fleet: DraftSchema,
    variant: v.optional(VariantSchema, {}),
    spacing: v.picklist(HOUSE_RULES.spacing),
  }),
  building(({ fleet, variant, spacing }) => {
    const legal = validate(fleet, { ...CLASSIC, ...variant, spacing });
    return legal.ok ? { fleet: legal.value, variant, spacing } : undefined;
  }),
);

export const MemorySchema = arrayOf(PastFleetSchema, MEMORY_LENGTH * VARIANTS_REMEMBERED);

/** A fleet seen twice is two things. */
export function fleetNamesIn(memory: Memory): readonly string[] {
  const texts = memory.map((pastFleet) => JSON.stringify(pastFleet));
  return texts.map((text, i) => text + texts.slice(0, i).filter((each) => each === text).length);
}

export const MEMORY: Single<Memory> = {
  name: "memory",
  label: () => t.stored.memory,
  version: 2,
  limit: 300_000,
  schema: v.pipe(
    v.object({ version: VersionSchema, sightings: MemorySchema }),
    v.transform(({ sightings }): Memory => sightings),
  ),
  write: (memory) => ({ sightings: memory }),
  initial: [],
  merge: mergeMemory,
  items: (memory) => [[t.item.memory, fleetNamesIn(memory)]],
};
