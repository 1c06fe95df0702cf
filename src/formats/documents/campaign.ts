import * as v from "valibot";
import type { Campaign } from "../../game/model";
import type { Format } from "./format";
import { SightingSchema } from "./memory";
import { CountSchema } from "./schemas";

const RecordSchema = v.object({
  number: v.pipe(CountSchema, v.minValue(1)),
  stars: v.strictTuple([v.boolean(), v.boolean(), v.boolean()]),
  sighting: SightingSchema,
});

export const CAMPAIGN: Format<Campaign> = {
  what: "campaign",
  version: 1,
  limit: 50_000,
  schema: v.pipe(
    v.object({ version: v.literal(1), missions: v.array(RecordSchema) }),
    v.transform(({ missions }): Campaign => missions),
    v.check((missions) => missions.every(({ number }, i) => number > (missions[i - 1]?.number ?? 0))),
  ),
  write: (missions) => ({ missions }),
};
