/** The splash has the first moment to itself. */
const SPLASH_MS = 110;
const STEP_MS = 120;
/** A far echo takes quicker steps, so that nobody waits for it. */
const LONGEST_SPREAD_MS = 660;
/** The share of its time that a ripple keeps in a game with no pauses. */
const RUSHED = 0.35;

/** When the ripple of an echo of `distance` has gone `steps` squares. Picture and sound both keep to it. */
export const rippleMs = (steps: number, distance: number, isRushed: boolean): number =>
  (SPLASH_MS + steps * Math.min(STEP_MS, LONGEST_SPREAD_MS / distance)) * (isRushed ? RUSHED : 1);
