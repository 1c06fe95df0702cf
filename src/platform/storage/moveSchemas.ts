import * as v from "valibot";
import {
  ALL_SQUARES,
  DIRECTIONS,
  EDGES,
  isLaneWeapon,
  MOST_ECHO,
  SHIP_IDS,
  SHIPS,
  WEAPONS,
} from "../../engine";
import { CountSchema, countBetween } from "./valueSchemas";

// The shapes of the engine's values, for whatever reads them from outside: a save or a friend.

export const ShipSchema = v.picklist(SHIPS);
export const SquareSchema = v.picklist(ALL_SQUARES);
export const PlacementSchema = v.object({ from: SquareSchema, direction: v.picklist(DIRECTIONS) });
export const DraftSchema = v.record(v.picklist(SHIP_IDS), PlacementSchema);

export const AnswerSchema = v.variant("kind", [
  v.object({
    kind: v.literal("miss"),
    echo: v.exactOptional(countBetween(1, MOST_ECHO)),
  }),
  v.object({ kind: v.literal("hit"), ship: v.exactOptional(ShipSchema) }),
  v.object({ kind: v.literal("sunk"), ship: ShipSchema }),
]);

export const LaunchSchema = v.variant("weapon", [
  v.object({ weapon: v.picklist(WEAPONS.filter((weapon) => !isLaneWeapon(weapon))), square: SquareSchema }),
  v.object({ weapon: v.picklist(WEAPONS.filter(isLaneWeapon)), edge: v.picklist(EDGES), line: CountSchema }),
]);

/** A ping covers nine squares. */
export const PingCountSchema = countBetween(0, 9);
