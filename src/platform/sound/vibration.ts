import type { Sound } from "./voices";

/** Milliseconds on and off, for the moments worth feeling. */
const PATTERNS: Readonly<Partial<Record<Sound, readonly number[]>>> = {
  placed: [8],
  hit: [30],
  sunk: [50, 60, 50, 60, 120],
  alarm: [80, 440, 80],
};

/** Does nothing on a device that can't vibrate. */
export function vibrateFor(sound: Sound): void {
  const pattern = PATTERNS[sound];
  if (pattern) navigator.vibrate?.([...pattern]);
}
