import type { MissionSetup } from "./mission";
import type { Seat } from "./seat";
import type { Ship } from "./ship";
import { type Preset, VARIANTS, type Variant, variantIn, variantKey } from "./variant";

/** Each house rule with its values, the classic one first. Formats store a value as its place, so only append. */
export const HOUSE_RULES = {
  turn: ["one", "again", "salvo"],
  spacing: ["touch", "apart"],
  ending: ["round", "first"],
  reveal: ["sunk", "hit"],
  arms: ["shells", "arsenal"],
  miss: ["plain", "echo"],
} as const;

export type Rule = keyof typeof HOUSE_RULES;
export type HouseRules = { readonly [Name in Rule]: (typeof HOUSE_RULES)[Name][number] };
export type Spacing = HouseRules["spacing"];

export const RULE_NAMES = Object.keys(HOUSE_RULES) as readonly Rule[];

/** All that decides where one side's ships may lie, and how shots at them are answered. */
export type FleetRules = Variant & Pick<HouseRules, "spacing" | "reveal" | "miss">;

export interface Rules extends Variant, HouseRules {
  /** Seat 1's fleet, where it differs from seat 0's. */
  readonly secondFleet?: readonly Ship[];
  readonly mission?: MissionSetup;
  /** Only the first seat fires, until the other fleet is sunk. */
  readonly oneSided?: true;
  /** Whoever runs the match sets its limits: a call may name any number of squares, and weapons take no charges. */
  readonly refereed?: true;
}

const houseRulesFrom = (read: (rule: Rule) => string): HouseRules =>
  Object.fromEntries(RULE_NAMES.map((rule) => [rule, read(rule)])) as HouseRules;

export const CLASSIC_HOUSE_RULES: HouseRules = houseRulesFrom((rule) => HOUSE_RULES[rule][0]);
export const CLASSIC: Rules = { ...VARIANTS.classic, ...CLASSIC_HOUSE_RULES };

/** The ways to play on the classic board. */
export const WAYS = {
  classic: CLASSIC,
  echo: { ...CLASSIC, miss: "echo", turn: "again" },
  arcade: { ...CLASSIC, arms: "arsenal", turn: "again" },
} as const satisfies Record<string, Rules>;
export type Way = keyof typeof WAYS;
export const WAY_NAMES = Object.keys(WAYS) as readonly Way[];

const houseRulesIn = (rules: HouseRules): HouseRules => houseRulesFrom((rule) => rules[rule]);

/** Just the variant and the house rules, out of anything that has them. */
export const rulesIn = (rules: Rules): Rules => ({ ...variantIn(rules), ...houseRulesIn(rules) });

export const isSameRules = (a: Rules, b: Rules): boolean =>
  variantKey(a) === variantKey(b) && RULE_NAMES.every((rule) => a[rule] === b[rule]);

export const wayOf = (rules: Rules): Way | undefined =>
  WAY_NAMES.find((way) => isSameRules(rules, WAYS[way]));

/** The rules of the fleet that `owner` hides. */
export function fleetRulesOf(
  { columns, rows, land, fleet, secondFleet, spacing, reveal, miss }: Rules,
  owner: Seat,
): FleetRules {
  return { columns, rows, land, fleet: (owner === 1 && secondFleet) || fleet, spacing, reveal, miss };
}

const PAPER_RULES = { spacing: "apart", turn: "again", ending: "first" } as const;

/** The house rules that a preset brings. Any can be overruled. */
const PRESET_RULES: Readonly<Partial<Record<Preset, Partial<HouseRules>>>> = {
  "sea-battle": PAPER_RULES,
  german: PAPER_RULES,
};

/** A preset's variant, and the house rules that it brings. */
export const presetRules = (preset: Preset): Variant & Partial<HouseRules> => ({
  ...VARIANTS[preset],
  ...PRESET_RULES[preset],
});

/** The arsenal is played as "fire until you miss". */
export const isArmsClash = ({ arms, turn = "again" }: Partial<HouseRules>): boolean =>
  arms === "arsenal" && turn !== "again";

/** Completes a change of rules: the arsenal brings its turn, and another turn puts the arsenal away. */
export function withArmsRule<Change extends Partial<HouseRules>>(change: Change, before: HouseRules): Change {
  if (change.arms === "arsenal") return { turn: "again", ...change };
  return isArmsClash({ ...before, ...change }) ? { ...change, arms: "shells" } : change;
}
