import * as v from "valibot";
import { PastFleetSchema } from "../../match/documents/memory";
import { CountSchema, type Single } from "../../platform/storage";
import { type Campaign, mergeCampaigns } from "./progress";
import { entryText } from "./words/entry";

const RecordSchema = v.object({
  number: v.pipe(CountSchema, v.minValue(1)),
  stars: v.strictTuple([v.boolean(), v.boolean(), v.boolean()]),
  sighting: PastFleetSchema,
});

export const CAMPAIGN: Single<Campaign> = {
  name: "campaign",
  label: () => entryText.stored,
  version: 1,
  limit: 50_000,
  schema: v.pipe(
    v.object({ version: v.literal(1), missions: v.array(RecordSchema) }),
    v.transform(
      ({ missions }): Campaign => missions.map(({ sighting, ...rest }) => ({ ...rest, pastFleet: sighting })),
    ),
    v.check((missions) => missions.every(({ number }, i) => number > (missions[i - 1]?.number ?? 0))),
  ),
  write: (campaign) => ({
    missions: campaign.map(({ pastFleet, ...rest }) => ({ ...rest, sighting: pastFleet })),
  }),
  initial: [],
  merge: mergeCampaigns,
  items: (campaign) => [
    [
      entryText.starsWon,
      campaign.flatMap(({ number, stars }) => stars.flatMap((isWon, i) => (isWon ? `${number} ${i}` : []))),
    ],
  ],
};
