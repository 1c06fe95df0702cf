/** Weakest first. */
export const BOT_NAMES = ["cadet", "lieutenant", "captain", "admiral"] as const;
export type BotName = (typeof BOT_NAMES)[number];

export const OPPONENTS = [...BOT_NAMES, "two"] as const;
export type Opponent = (typeof OPPONENTS)[number];

export interface EnsignDesign {
  readonly field: "green" | "blue" | "red" | "black" | "purple";
  readonly emblem: "bar" | "chevrons" | "cross" | "diamond" | "ring" | "star";
}
