import * as v from "valibot";
import { HOUSE_RULES, MEMORY_LENGTH, type Memory, validate } from "../../engine";
import type { Format } from "./format";
import { building, DraftSchema } from "./schemas";

const SightingSchema = v.pipe(
  v.object({ fleet: DraftSchema, spacing: v.picklist(HOUSE_RULES.spacing) }),
  building(({ fleet, spacing }) => {
    const legal = validate(fleet, spacing);
    return legal.ok ? { fleet: legal.value, spacing } : undefined;
  }),
);

export const MemorySchema = v.pipe(v.array(SightingSchema), v.maxLength(MEMORY_LENGTH));

export const MEMORY: Format<Memory> = {
  what: "memory",
  version: 1,
  limit: 16_000,
  schema: v.pipe(
    v.object({ version: v.literal(1), sightings: MemorySchema }),
    v.transform(({ sightings }): Memory => sightings),
  ),
  write: (sightings) => ({ sightings }),
};
