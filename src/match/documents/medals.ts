import * as v from "valibot";
import type { Single } from "../../platform/storage";
import { type Award, MEDAL_NAMES, mergeAwards } from "../model";
import { t } from "../words";

/** The last moment that a `Date` can hold. */
const LATEST = 8.64e15;

const AwardSchema = v.object({
  medal: v.picklist(MEDAL_NAMES),
  game: v.pipe(v.string(), v.maxLength(100)),
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST)),
});

export const MEDALS: Single<readonly Award[]> = {
  name: "medals",
  label: () => t.stored.medals,
  version: 1,
  limit: 10_000,
  schema: v.pipe(
    v.object({ version: v.literal(1), awards: v.array(AwardSchema) }),
    v.transform(({ awards }) => mergeAwards(awards, [])),
  ),
  write: (awards) => ({ awards }),
  initial: [],
  merge: mergeAwards,
  items: (awards) => [[t.item.medals, awards.map(({ medal }) => medal)]],
};
