import * as v from "valibot";
import { CLASSIC, DIRECTIONS, HOUSE_RULES, MAX_SEED, SEATS, SHIPS, SQUARES } from "../engine";
import { BOT_NAMES, MAX_NAME_LENGTH } from "../game";

export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const SeedSchema = v.pipe(CountSchema, v.maxValue(MAX_SEED));
export const SeatSchema = v.picklist(SEATS);
export const NameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

export const RulesSchema = v.object({
  turn: v.optional(v.picklist(HOUSE_RULES.turn), CLASSIC.turn),
  spacing: v.optional(v.picklist(HOUSE_RULES.spacing), CLASSIC.spacing),
  ending: v.optional(v.picklist(HOUSE_RULES.ending), CLASSIC.ending),
});

const SquareSchema = v.picklist(SQUARES);
const ShipSchema = v.picklist(SHIPS);

export const DraftSchema = v.record(
  ShipSchema,
  v.object({ from: SquareSchema, direction: v.picklist(DIRECTIONS) }),
);

export const PlayerSchema = v.variant("kind", [
  v.object({ kind: v.literal("person"), name: NameSchema }),
  v.object({ kind: v.literal("bot"), bot: v.picklist(BOT_NAMES) }),
]);

const AnswerSchema = v.variant("kind", [
  v.object({ kind: v.literal("miss") }),
  v.object({ kind: v.literal("hit") }),
  v.object({ kind: v.literal("sunk"), ship: ShipSchema }),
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
