import * as v from "valibot";
import { DIRECTIONS, SHIPS, SQUARES } from "../engine";

// The shapes of the engine's values, for whatever reads them from outside: a save or a friend.

const ShipSchema = v.picklist(SHIPS);

export const SquareSchema = v.picklist(SQUARES);
export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const DraftSchema = v.record(
  ShipSchema,
  v.object({ from: SquareSchema, direction: v.picklist(DIRECTIONS) }),
);

export const AnswerSchema = v.variant("kind", [
  v.object({ kind: v.literal("miss") }),
  v.object({ kind: v.literal("hit") }),
  v.object({ kind: v.literal("sunk"), ship: ShipSchema }),
]);

export const hexSchema = (length: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(/^[\da-f]*$/), v.length(length));
