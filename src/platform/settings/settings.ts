import {
  ALL_SQUARES,
  CLASSIC,
  checkVariant,
  fleetOf,
  type HouseRules,
  isArmsClash,
  isOnBoard,
  isSameVariant,
  LENGTHS,
  type Pair,
  type Rules,
  type Square,
  VARIANTS,
  type Variant,
  variantIn,
} from "../../engine";

export const PACES = ["normal", "fast", "instant"] as const;
export type Pace = (typeof PACES)[number];

/** `system` follows the device's own reduced-motion setting. */
export const MOTIONS = ["system", "full", "reduced"] as const;

export const MAX_NAME_LENGTH = 12;
/** Drops the characters that would break a line, or turn the rest of it backwards. */
export const plainName = (name: string): string => name.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, "");
export const INITIALS = /^[\p{L}\p{N}]{0,3}$/u;

/** The variant and rules here are those of the next new game. */
export interface Settings extends Rules {
  readonly pace: Pace;
  readonly muted: boolean;
  /** From 0 to 1: of the effects, and of the music. */
  readonly volume: number;
  readonly music: number;
  readonly vibration: boolean;
  readonly motion: (typeof MOTIONS)[number];
  /** For two people at one screen. An empty name stands for "Player 1" or "Player 2". */
  readonly names: Pair<string>;
  /** The code of the language picked on the title. Until one is, the browser chooses. */
  readonly language?: string;
  /** The house rules that the player chose, where not classic. They return when a preset that overruled them is left. */
  readonly ownRules?: Partial<HouseRules> | undefined;
  /** The custom board last chosen, which outlives a change of preset. */
  readonly custom?: CustomDraft | undefined;
  /** What was changed in the editor and is not yet used. */
  readonly draft?: CustomDraft | undefined;
}

export const DEFAULT_SETTINGS: Settings = {
  ...CLASSIC,
  pace: "normal",
  muted: false,
  volume: 0.7,
  music: 0.5,
  vibration: true,
  motion: "system",
  names: ["", ""],
};

/** Settings put together from several places may not fit one another. Then the variant or the arsenal gives way. */
export const playable = (settings: Settings): Settings => ({
  ...settings,
  ...(checkVariant(settings) && VARIANTS.classic),
  ...(isArmsClash(settings) && { arms: "shells" }),
});

/** What the editor holds. It may be unplayable, and it keeps the land that a smaller board has cut off. */
export type CustomDraft = Variant & Pick<HouseRules, "spacing">;

export const customDraftOf = (rules: CustomDraft): CustomDraft => ({
  ...variantIn(rules),
  spacing: rules.spacing,
});

export const isSameDraft = (a: CustomDraft, b: CustomDraft): boolean =>
  isSameVariant(a, b) && a.spacing === b.spacing;

export const withoutHiddenLand = (draft: CustomDraft): CustomDraft => ({
  ...draft,
  land: draft.land.filter((square) => isOnBoard(square, draft)),
});

export const painted = (draft: CustomDraft, squares: readonly Square[], isLand: boolean): CustomDraft => ({
  ...draft,
  land: ALL_SQUARES.filter((square) => (squares.includes(square) ? isLand : draft.land.includes(square))),
});

export const shipCount = ({ fleet }: Variant, length: number): number =>
  fleet.filter((ship) => LENGTHS[ship] === length).length;

export function withShipCount(draft: CustomDraft, length: number, count: number): CustomDraft {
  const others = draft.fleet.map((ship) => LENGTHS[ship]).filter((each) => each !== length);
  return { ...draft, fleet: fleetOf([...others, ...Array<number>(count).fill(length)]) };
}
