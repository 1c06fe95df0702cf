import { isOnBoard, waterOn } from "./board";
import { cached } from "./cache";
import { arrangementFor } from "./deduction";
import { placementsOn } from "./placement";
import { type FleetRules, fleetRulesOf, isArmsClash, type Rules } from "./rules";
import { SEATS } from "./seat";
import { MOST_SHIPS, type Ship, sizeOf } from "./ship";
import { COLUMNS, type Square } from "./square";
import { variantKey } from "./variant";

export const LEAST_SIDE = 6;
export const MOST_SIDE: number = COLUMNS.length;

export type VariantRefusal =
  | { readonly reason: "boardSize" | "fleetSize" }
  | { readonly reason: "landOffBoard"; readonly square: Square }
  | { readonly reason: "noRoomForShip"; readonly ship: Ship }
  | { readonly reason: "tooLittleWater"; readonly needed: number; readonly water: number }
  /** There is water enough, but no way to arrange the ships in it; or none could be found in the steps allowed. */
  | { readonly reason: "noArrangement" | "tooTight"; readonly isApart: boolean };

/** Every stored game has its rules checked, and most share them. */
export const anyArrangement: (rules: FleetRules) => ReturnType<typeof arrangementFor> = cached(
  (rules: FleetRules) => `${variantKey(rules)} ${rules.spacing}`,
  (rules) => arrangementFor([], rules),
);

/** Why no game can be played under these rules, if none can. */
export function checkVariant(rules: FleetRules): VariantRefusal | undefined {
  const { columns, rows, land, fleet, spacing } = rules;
  const isSide = (side: number): boolean => Number.isInteger(side) && side >= LEAST_SIDE && side <= MOST_SIDE;
  if (!isSide(columns) || !isSide(rows)) return { reason: "boardSize" };
  if (fleet.length < 1 || fleet.length > MOST_SHIPS) return { reason: "fleetSize" };
  const square = land.find((each) => !isOnBoard(each, rules));
  if (square) return { reason: "landOffBoard", square };
  const ship = fleet.find((each) => placementsOn(rules)[each].length === 0);
  if (ship) return { reason: "noRoomForShip", ship };
  const [needed, water] = [sizeOf(fleet), waterOn(rules).length];
  if (needed > water) return { reason: "tooLittleWater", needed, water };
  const found = anyArrangement(rules);
  if (found.ok) return undefined;
  return { reason: found.refusal === "gaveUp" ? "tooTight" : "noArrangement", isApart: spacing === "apart" };
}

export const isPlayable = (rules: Rules): boolean =>
  !isArmsClash(rules) && SEATS.every((seat) => !checkVariant(fleetRulesOf(rules, seat)));
