import type { Weapon } from "../../engine";
import type { Pace } from "../../platform/settings/settings";

/** Milliseconds at normal pace. Two flights, two impacts and a bot's thinking must fit in 2 s; at fast, 0.7 s. */
const PAUSES = { flight: 460, impact: 430, sinking: 1750, changeOfTurn: 1100 } as const;
export type Pause = keyof typeof PAUSES;

const SCALES: Readonly<Record<Pace, number>> = { normal: 1, fast: 0.32, instant: 0 };

/** Even at instant pace, a game between bots leaves a watcher time to see it and to pause it. */
export const SHORTEST_WATCHED_PAUSE = 20;

/** How long the boards stay up after a game, while the survivors surface. */
export const surfacingAt = (pace: Pace): number => Math.round(1600 * SCALES[pace]);

/** The time to read why a sunk fleet fires once more. Nobody reads faster at a fast pace. */
export const lastTurnNoticeAt = (pace: Pace): number => (pace === "instant" ? 0 : 2600);

export const REPLAY_STEP = 750;

export const pauseAt = (pace: Pace, pause: Pause): number => Math.round(PAUSES[pause] * SCALES[pace]);

/** What each weapon multiplies a pause by. Its shots land in quick succession. */
export const WEAPON_PACE: Readonly<Record<Weapon, Readonly<Partial<Record<Pause, number>>>>> = {
  sonar: { flight: 1.6, impact: 1.4 },
  strike: { flight: 1.8, impact: 0.45 },
  torpedo: { flight: 1.2, impact: 0.35 },
};
