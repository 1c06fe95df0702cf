/** A pad's motors need this long to be felt at all. */
const SHORTEST_MS = 60;
const STRONGEST_FROM_MS = 300;

/** Rumbles every pad that can, for as long as a vibration's pattern lasts. A longer one is also stronger. */
export function rumble(pattern: readonly number[]): void {
  const duration = pattern.reduce((sum, ms) => sum + ms, SHORTEST_MS);
  const strength = Math.min(1, duration / STRONGEST_FROM_MS);
  for (const pad of navigator.getGamepads())
    pad?.vibrationActuator
      ?.playEffect?.("dual-rumble", { duration, strongMagnitude: strength, weakMagnitude: strength })
      .catch(() => undefined);
}
