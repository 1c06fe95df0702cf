import type { View } from "../../game";

export type Mood = "night" | "sunrise" | "storm" | "fog";

const ENDING_MOODS = { victory: "sunrise", defeat: "storm", draw: "fog" } as const;

/** The seascape that fills the canvas, or nothing while the boards do. */
export function moodOf({ screen, ending, attract, activity }: View): Mood | undefined {
  if (activity?.view) return undefined;
  if (ending) return ENDING_MOODS[ending.outcome];
  if (attract) return attract.slide === "battle" ? undefined : "night";
  return screen === "title" || screen === "campaign" || screen === "activity" ? "night" : undefined;
}
