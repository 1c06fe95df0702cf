import type { Weapon } from "../../engine";

/** A path within 24 of the origin, and its colour on a card. A weapon that runs along a lane points right. */
// biome-ignore format: a table
export const WEAPON_SHAPES: Readonly<Record<Weapon, { path: string; colour: string; isOutline?: true }>> = {
  sonar: { colour: "var(--sonar)", isOutline: true, path: "M-17 0a17 17 0 0 0 34 0a17 17 0 0 0 -34 0M-9.5 0a9.5 9.5 0 0 0 19 0a9.5 9.5 0 0 0 -19 0M-1.8 0a1.8 1.8 0 0 0 3.6 0a1.8 1.8 0 0 0 -3.6 0M0 0L12 -12" },
  strike: { colour: "var(--action)", path: "M0 -19l3 6v8l16 9v4l-16 -4v8l5 5v3l-8 -2 -8 2v-3l5 -5v-8l-16 4v-4l16 -9v-8z" },
  torpedo: { colour: "var(--sea-grid)", path: "M-13 -5H13q9 0 9 5t-9 5H-13l-7 5v-7l3 -3 -3 -3v-7z" },
};
