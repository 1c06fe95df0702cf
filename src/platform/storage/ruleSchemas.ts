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
  MOST_SHIPS,
  MOST_SIDE,
  RULE_NAMES,
  type Rule,
  type Rules,
  SEATS,
  WEAPONS,
} from "../../engine";
import { AnswerSchema, LaunchSchema, PingCountSchema, ShipSchema, SquareSchema } from "./moveSchemas";
import { CountSchema, countBetween, pairOf } from "./valueSchemas";

export const SeatSchema = v.picklist(SEATS);

/** Version 1 of a document has no variant, and may lack a rule. Whatever is missing is classic. */
export const VersionSchema = v.picklist([1, 2]);

const SideSchema = countBetween(LEAST_SIDE, MOST_SIDE);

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
  charges: pairOf(countBetween(0, CHARGES.most)),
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
