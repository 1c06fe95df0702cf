import * as v from "valibot";
import {
  ALL_SQUARES,
  CHARGES,
  CLASSIC,
  fleetOf,
  HOUSE_RULES,
  isPlayable,
  LEAST_SIDE,
  lengthOf,
  MAX_SEED,
  MOST_SHIPS,
  MOST_SIDE,
  RULE_NAMES,
  type Rule,
  type Rules,
  SEATS,
  WEAPONS,
} from "../../engine";
import { MAX_NAME_LENGTH, plainName } from "../settings/settings";
import {
  AnswerSchema,
  CountSchema,
  LaunchSchema,
  PingCountSchema,
  ShipSchema,
  SquareSchema,
} from "./moveSchemas";

export const SeedSchema = v.pipe(CountSchema, v.maxValue(MAX_SEED));
export const SeatSchema = v.picklist(SEATS);
export const NameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH), v.transform(plainName));

/** Version 1 of a document has no variant, and may lack a rule. Whatever is missing is classic. */
export const VersionSchema = v.picklist([1, 2]);

const SideSchema = v.pipe(CountSchema, v.minValue(LEAST_SIDE), v.maxValue(MOST_SIDE));

const FleetSchema = v.pipe(
  v.array(ShipSchema),
  v.maxLength(MOST_SHIPS),
  v.transform((ships) => fleetOf(ships.map((ship) => lengthOf(ship)))),
);

export const VariantSchema = v.object({
  columns: v.optional(SideSchema, CLASSIC.columns),
  rows: v.optional(SideSchema, CLASSIC.rows),
  land: v.pipe(
    v.optional(v.array(SquareSchema), []),
    v.transform((land) => ALL_SQUARES.filter((square) => land.includes(square))),
  ),
  fleet: v.optional(FleetSchema, () => [...CLASSIC.fleet]),
});

const houseRules = Object.fromEntries(
  RULE_NAMES.map((rule) => [rule, v.optional(v.picklist(HOUSE_RULES[rule]), CLASSIC[rule])]),
);

export const RULE_ENTRIES = {
  ...VariantSchema.entries,
  ...(houseRules as {
    readonly [Name in Rule]: v.OptionalSchema<
      v.PicklistSchema<(typeof HOUSE_RULES)[Name], undefined>,
      Rules[Name]
    >;
  }),
};

const MissionSchema = v.object({
  number: CountSchema,
  goal: v.object({
    sink: v.exactOptional(ShipSchema),
    sinkCount: v.exactOptional(CountSchema),
    survive: v.exactOptional(CountSchema),
    within: v.exactOptional(CountSchema),
    protect: v.exactOptional(ShipSchema),
  }),
  charges: pairOf(v.pipe(CountSchema, v.maxValue(CHARGES.most))),
  weapons: v.array(v.picklist(WEAPONS)),
});

export const RulesSchema = v.pipe(
  v.object({
    ...RULE_ENTRIES,
    secondFleet: v.exactOptional(FleetSchema),
    mission: v.exactOptional(MissionSchema),
    alone: v.exactOptional(v.literal(true)),
  }),
  v.transform(({ alone, ...rules }): Rules => ({ ...rules, ...(alone && { oneSided: alone }) })),
  v.check((rules) => isPlayable(rules)),
);

export const writeRules = ({ oneSided, ...rules }: Rules): object => ({ ...rules, alone: oneSided });

export const MoveSchema = v.variant("kind", [
  v.object({ kind: v.literal("call"), squares: v.array(SquareSchema) }),
  v.object({ kind: v.literal("answer"), answer: AnswerSchema }),
  v.object({ kind: v.literal("launch"), launch: LaunchSchema }),
  v.object({ kind: v.literal("count"), count: PingCountSchema }),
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
