import * as v from "valibot";
import { type Award, MEDAL_NAMES, mergeAwards } from "../../game/model";
import type { Format } from "./format";

/** The last moment that a `Date` can hold. */
const LATEST = 8.64e15;

const AwardSchema = v.object({
  medal: v.picklist(MEDAL_NAMES),
  game: v.pipe(v.string(), v.maxLength(100)),
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST)),
});

export const MEDALS: Format<readonly Award[]> = {
  what: "medals",
  version: 1,
  limit: 10_000,
  schema: v.pipe(
    v.object({ version: v.literal(1), awards: v.array(AwardSchema) }),
    v.transform(({ awards }) => mergeAwards(awards, [])),
  ),
  write: (awards) => ({ awards }),
};
