/** Each house rule with its values, the classic one first. */
export const HOUSE_RULES = {
  turn: ["one", "again", "salvo"],
  spacing: ["touch", "apart"],
  ending: ["round", "first"],
} as const;

export type Rule = keyof typeof HOUSE_RULES;
export type Rules = { readonly [Name in Rule]: (typeof HOUSE_RULES)[Name][number] };
export type Spacing = Rules["spacing"];

export const RULE_NAMES = Object.keys(HOUSE_RULES) as readonly Rule[];

export const CLASSIC: Rules = { turn: "one", spacing: "touch", ending: "round" };

/** Just the rules, out of anything that has them. */
export const rulesIn = ({ turn, spacing, ending }: Rules): Rules => ({ turn, spacing, ending });
