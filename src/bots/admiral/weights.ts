/** In the order of `SHIPS`. */
type ByShip = readonly number[];

/** What `shotValue.ts` makes of a square's chances. Fitting scales each number, so a zero stays zero. */
export interface Weights {
  readonly woundedValue: number;
  /** A wounded ship will be sunk cheaply anyway, so it counts for less the more ships are still to be found. */
  readonly woundedDiscount: number;
  readonly unhitValue: ByShip;
  /** A ship counts for more the less likely even its likeliest square is. */
  readonly elusiveness: number;
  /** How much less a placement counts for each good square in it that a later shot may take. */
  readonly crowding: number;
  readonly checkerboardBonus: ByShip;
  readonly thirdsBonus: number;
  /** With Gunboats to find and no touching, how much less a square counts for each ship expected beside it. */
  readonly marginCost: number;
}

/** Fitted together on uniform classic fleets, except those for Gunboats. `npm run fit` fits them again. */
export const WEIGHTS: Weights = {
  woundedValue: 0.88,
  woundedDiscount: 0.2,
  unhitValue: [0.29, 0.36, 0.42, 0.42, 0.54, 0.3],
  elusiveness: 1 / 3,
  crowding: 0.2,
  checkerboardBonus: [1.38, 1.38, 1.38, 1.38, 1.8, 1],
  thirdsBonus: 1.12,
  marginCost: 1,
};

/** The classic preferences don't carry over to a crowded fleet, where a wreck says so much that finishing one comes first. */
export const CROWDED_WEIGHTS: Weights = {
  woundedValue: 25,
  woundedDiscount: 0,
  unhitValue: [1, 1, 1, 1, 1, 1],
  elusiveness: 0,
  crowding: 0,
  checkerboardBonus: [1, 1, 1, 1, 1, 1],
  thirdsBonus: 1,
  marginCost: 1,
};
