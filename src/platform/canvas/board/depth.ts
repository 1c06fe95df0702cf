/** What is drawn over what, lowest first. */
export const DEPTH = {
  sea: 0,
  bands: 1,
  ships: 2,
  smoke: 3,
  marks: 4,
  reticle: 5,
  hand: 6,
  effects: 7,
  banner: 8,
} as const;
