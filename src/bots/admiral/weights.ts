type ByShip = readonly number[];

/** What `worth.ts` makes of a square's chances. Every number is above zero. */
export interface Weights {
  readonly woundedValue: number;
  /** A wounded ship will be sunk cheaply anyway, so it counts for less the more ships are still to be found. */
  readonly woundedDiscount: number;
  readonly unhitValue: ByShip;
  /** A ship counts for more the less likely even its likeliest square is. */
  readonly elusiveness: number;
  /** How much less a spot counts for each good square in it that a later shot may take. */
  readonly crowding: number;
  readonly checkerboardBonus: ByShip;
  readonly thirdsBonus: number;
}

/** Fitted together on uniform fleets. `npm run fit` fits them again. */
export const WEIGHTS: Weights = {
  woundedValue: 0.88,
  woundedDiscount: 0.2,
  unhitValue: [0.29, 0.36, 0.42, 0.42, 0.54],
  elusiveness: 1 / 3,
  crowding: 0.2,
  checkerboardBonus: [1.38, 1.38, 1.38, 1.38, 1.8],
  thirdsBonus: 1.12,
};
