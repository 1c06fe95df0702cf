import type Phaser from "phaser";
import type { Screen } from "../../../platform/layout";
import type { Mood } from "./mood";

/** Where a seascape is drawn, in device pixels. */
export interface Vista {
  readonly scene: Phaser.Scene;
  readonly mood: Mood;
  readonly width: number;
  readonly height: number;
  readonly horizon: number;
  /** What sizes are measured in: a hundredth of a laptop's width. */
  readonly unit: number;
}

/**
 * Poses some pictures for a moment, in seconds. Nothing in a seascape has a state, so it carries on unbroken
 * when it is rebuilt. Moment 0 is the still that reduced motion shows.
 */
export type Motion = (seconds: number) => void;

/** How far down the screen, so that the ships clear the page's buttons and cards. */
const HORIZONS = {
  night: { wide: 0.53, tall: 0.37, short: 0.44 },
  ending: { wide: 0.48, tall: 0.3, short: 0.36 },
} as const;

export function vistaOf(scene: Phaser.Scene, mood: Mood, { size, ratio, layout }: Screen): Vista {
  const width = Math.round(size.width * ratio);
  const height = Math.round(size.height * ratio);
  const horizon = Math.round(height * HORIZONS[mood === "night" ? mood : "ending"][layout.form]);
  return { scene, mood, width, height, horizon, unit: Math.min(width * 1.3, height * 1.6) / 100 };
}

/** How far through a repeating period, from 0 up to 1. */
export const cycle = (turns: number): number => turns - Math.floor(turns);

/** Falls from 1 to 0 in the `length` after an event, and is 0 before it. */
export const fadeAfter = (age: number, length: number): number =>
  age < 0 ? 0 : Math.max(0, 1 - age / length);

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
