import {
  ALL_SQUARES,
  fleetOf,
  type HouseRules,
  isOnBoard,
  isSameVariant,
  LENGTHS,
  type Square,
  type Variant,
  variantIn,
} from "../../engine";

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
