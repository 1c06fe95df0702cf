import {
  ALL_SQUARES,
  CLASSIC,
  cached,
  checkVariant,
  type FleetRules,
  fleetOf,
  HOUSE_RULES,
  type HouseRules,
  LEAST_SIDE,
  LENGTHS,
  MOST_SHIPS,
  MOST_SIDE,
  PRESETS,
  type Preset,
  presetRules,
  SHIPS,
  type Ship,
  type Square,
  type Variant,
  type VariantRefusal,
  variantKey,
} from "../engine";
import { fail, fields, list, oneOf, squareFrom, whole } from "./check";

/** A board, its land, a fleet and the house rules. */
export interface Rules extends Variant, Omit<HouseRules, "arms"> {}

/** A preset, and whatever is to differ from it. Anything left out is classic. */
export interface RuleOptions extends Partial<Omit<Rules, "fleet">> {
  readonly variant?: Preset;
  /** The ships' lengths, or their names. */
  readonly fleet?: readonly (number | Ship)[];
}

const OPTIONS = ["variant", ...Object.keys(CLASSIC)];

function lengthFrom(ship: unknown): number {
  return typeof ship === "string"
    ? LENGTHS[oneOf("badRules", "a ship", SHIPS, ship)]
    : whole("badRules", "a ship's length", 1, LENGTHS.carrier, ship);
}

function landFrom(value: unknown): readonly Square[] {
  const land = list("badRules", "land squares", ALL_SQUARES.length, value).map((square) =>
    squareFrom("badRules", square),
  );
  return ALL_SQUARES.filter((square) => land.includes(square));
}

function whyUnplayable(refusal: VariantRefusal): string {
  switch (refusal.reason) {
    case "fleetSize":
      return "A fleet needs at least one ship.";
    case "landOffBoard":
      return `The land at ${refusal.square} is off the board.`;
    case "noRoomForShip":
      return `The board has no room for a ${refusal.ship}.`;
    case "tooLittleWater":
      return `The fleet needs ${refusal.needed} squares, and the board has ${refusal.water}.`;
    default:
      return "No way was found to fit the fleet on the board.";
  }
}

/** Every call checks its rules, and fitting a crowded fleet is slow. */
const verdictOn = cached(
  (rules: FleetRules) => `${variantKey(rules)} ${rules.spacing}`,
  (rules) => ({ refusal: checkVariant(rules) }),
);

/** The whole rules that these options stand for. Every function that takes rules also takes the options. */
export function rulesFor(options: RuleOptions = {}): Rules {
  const given = fields("badRules", "the rules", options, OPTIONS);
  const preset = {
    ...CLASSIC,
    ...presetRules(oneOf("badRules", "a variant", PRESETS, given.variant ?? "classic")),
  };
  const read = (name: keyof typeof preset): unknown => given[name] ?? preset[name];
  const houseRule = <Name extends keyof HouseRules>(name: Name): HouseRules[Name] =>
    oneOf<string>("badRules", `a value of ${name}`, HOUSE_RULES[name], read(name)) as HouseRules[Name];
  if (houseRule("arms") !== "shells") fail("badRules", "The library does not play the arsenal.");
  const rules: Rules = Object.freeze({
    columns: whole("badRules", "columns", LEAST_SIDE, MOST_SIDE, read("columns")),
    rows: whole("badRules", "rows", LEAST_SIDE, MOST_SIDE, read("rows")),
    land: Object.freeze(landFrom(read("land"))),
    fleet: Object.freeze(fleetOf(list("badRules", "ships", MOST_SHIPS, read("fleet")).map(lengthFrom))),
    turn: houseRule("turn"),
    spacing: houseRule("spacing"),
    ending: houseRule("ending"),
    reveal: houseRule("reveal"),
    miss: houseRule("miss"),
  });
  const { refusal } = verdictOn(rules);
  return refusal ? fail("badRules", whyUnplayable(refusal)) : rules;
}
