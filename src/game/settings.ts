import type { Pace } from "./pace";

export interface Settings {
  readonly pace: Pace;
}

export const DEFAULT_SETTINGS: Settings = { pace: "normal" };
