import {
  DIRECTIONS,
  type Draft,
  randomFleet as drawFleet,
  type Fleet,
  idsOf,
  type PlacedShip,
  type Placement,
  type PlacementRefusal,
  seeded,
  shipsIn,
  validate,
} from "../engine";
import { fail, fields, oneOf, seedFrom, squareFrom } from "./check";
import { type RuleOptions, type Rules, rulesFor } from "./rules";

function placementFrom(id: string, value: unknown): Placement {
  const { from, direction } = fields("badFleet", `the placement of the ${id}`, value);
  return {
    from: squareFrom("badFleet", from),
    direction: oneOf("badFleet", `a direction for the ${id}`, DIRECTIONS, direction),
  };
}

function whyIllegal(refusal: PlacementRefusal): string {
  switch (refusal.reason) {
    case "unplaced":
      return `The fleet lacks: ${refusal.ships.join(", ")}.`;
    case "offGrid":
      return `The ${refusal.ship} runs off the board.`;
    case "onLand":
      return `The ${refusal.ship} lies on land.`;
    case "overlap":
      return `The ${refusal.ship} overlaps the ${refusal.other}.`;
    case "touching":
      return `The ${refusal.ship} touches the ${refusal.other}.`;
    default:
      return "The fleet is not legal.";
  }
}

export function fleetFrom(value: unknown, rules: Rules): Fleet {
  const given = Object.entries(fields("badFleet", "the fleet's ships", value, idsOf(rules.fleet)));
  const fleet = validate(Object.fromEntries(given.map(([id, at]) => [id, placementFrom(id, at)])), rules);
  return fleet.ok ? fleet.value : fail("badFleet", whyIllegal(fleet.refusal));
}

/** Any legal fleet, each as likely as the next. The same seed gives the same fleet. */
export function randomFleet(rules?: RuleOptions, seed?: number): Draft {
  return drawFleet(seeded(seedFrom(seed)), rulesFor(rules));
}

/** Checks a fleet, and lists its ships with their squares, largest first. */
export function shipsOf(fleet: Draft, rules?: RuleOptions): readonly PlacedShip[] {
  return shipsIn(fleetFrom(fleet, rulesFor(rules))).map(({ id: _id, ...ship }) => ship);
}
