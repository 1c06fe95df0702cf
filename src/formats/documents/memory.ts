import * as v from "valibot";
import {
  CLASSIC,
  HOUSE_RULES,
  MEMORY_LENGTH,
  type Memory,
  VARIANTS_REMEMBERED,
  validate,
} from "../../engine";
import type { Format } from "./format";
import { building, DraftSchema, VariantSchema, VersionSchema } from "./schemas";

export const SightingSchema = v.pipe(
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

export const MemorySchema = v.pipe(v.array(SightingSchema), v.maxLength(MEMORY_LENGTH * VARIANTS_REMEMBERED));

export const MEMORY: Format<Memory> = {
  what: "memory",
  version: 2,
  limit: 300_000,
  schema: v.pipe(
    v.object({ version: VersionSchema, sightings: MemorySchema }),
    v.transform(({ sightings }): Memory => sightings),
  ),
  write: (sightings) => ({ sightings }),
};
