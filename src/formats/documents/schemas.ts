import * as v from "valibot";
import { CLASSIC, HOUSE_RULES, MAX_SEED, SEATS } from "../../engine";
import { BOT_NAMES, MAX_NAME_LENGTH } from "../../game/model";
import { AnswerSchema, CountSchema, DraftSchema, SquareSchema } from "../schemas";

export { CountSchema, DraftSchema };

export const SeedSchema = v.pipe(CountSchema, v.maxValue(MAX_SEED));
export const SeatSchema = v.picklist(SEATS);
export const NameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

export const RulesSchema = v.object({
  turn: v.optional(v.picklist(HOUSE_RULES.turn), CLASSIC.turn),
  spacing: v.optional(v.picklist(HOUSE_RULES.spacing), CLASSIC.spacing),
  ending: v.optional(v.picklist(HOUSE_RULES.ending), CLASSIC.ending),
});

export const PlayerSchema = v.variant("kind", [
  v.object({ kind: v.literal("person"), name: NameSchema }),
  v.object({ kind: v.literal("friend") }),
  v.object({ kind: v.literal("bot"), bot: v.picklist(BOT_NAMES) }),
]);

export const MoveSchema = v.variant("kind", [
  v.object({ kind: v.literal("call"), squares: v.array(SquareSchema) }),
  v.object({ kind: v.literal("answer"), answer: AnswerSchema }),
  v.object({ kind: v.literal("resign"), seat: SeatSchema }),
]);

export function pairOf<T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, [T, T]> {
  return v.strictTuple([schema, schema]);
}

/** A last step for a schema, for checks that also build the value. Giving nothing fails the parse. */
export function building<In, Out>(build: (input: In) => Out | undefined): v.RawTransformAction<In, Out> {
  return v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const built = build(dataset.value);
    if (built === undefined) addIssue();
    return built ?? NEVER;
  });
}
