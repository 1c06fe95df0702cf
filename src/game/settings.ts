import type { Pace } from "./pace";

/** `system` follows the device's own reduced-motion setting. */
export const MOTIONS = ["system", "full", "reduced"] as const;

export interface Settings {
  readonly pace: Pace;
  readonly muted: boolean;
  /** From 0 to 1. */
  readonly volume: number;
  readonly motion: (typeof MOTIONS)[number];
}

export const DEFAULT_SETTINGS: Settings = { pace: "normal", muted: false, volume: 0.7, motion: "system" };
