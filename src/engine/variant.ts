import type { Board } from "./board";
import { fleetOf, type Ship } from "./ship";

/** A board, its land, and a fleet. */
export interface Variant extends Board {
  /** Largest first, as `fleetOf` names them. */
  readonly fleet: readonly Ship[];
}

const CLASSIC_VARIANT: Variant = { columns: 10, rows: 10, land: [], fleet: fleetOf([5, 4, 3, 3, 2]) };

/** Links store a preset as its place here, so only append, and never change one. */
export const VARIANTS = {
  classic: CLASSIC_VARIANT,
  quick: { columns: 7, rows: 7, land: [], fleet: fleetOf([4, 3, 2]) },
  islands: { ...CLASSIC_VARIANT, land: ["H2", "C3", "D3", "C4", "G7", "H7", "H8", "B9"] },
  "sea-battle": { ...CLASSIC_VARIANT, fleet: fleetOf([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]) },
  german: { ...CLASSIC_VARIANT, fleet: fleetOf([5, 4, 4, 3, 3, 3, 2, 2, 2, 2]) },
} as const satisfies Record<string, Variant>;

export type Preset = keyof typeof VARIANTS;
export const PRESETS = Object.keys(VARIANTS) as readonly Preset[];

/** Just the variant, out of anything that has one. */
export const variantIn = ({ columns, rows, land, fleet }: Variant): Variant => ({
  columns,
  rows,
  land,
  fleet,
});

/** The same for two variants exactly when they are the same. */
export const variantKey = ({ columns, rows, land, fleet }: Variant): string =>
  `${columns}x${rows} ${fleet} ${land}`;

export const isSameVariant = (a: Variant, b: Variant): boolean => variantKey(a) === variantKey(b);

/** Nothing, for a custom variant. */
export const presetOf = (variant: Variant): Preset | undefined =>
  PRESETS.find((preset) => isSameVariant(VARIANTS[preset], variant));
