import { showsBoards, type View } from "../../../match/view";

export type Mood = "night" | "sunrise" | "storm" | "fog";

const ENDING_MOODS = { victory: "sunrise", defeat: "storm", draw: "fog" } as const;

/** The seascape that fills the canvas, or nothing while the boards do. */
export function moodOf(view: View): Mood | undefined {
  if (view.ending) return ENDING_MOODS[view.ending.outcome];
  return showsBoards(view) || view.mode?.board ? undefined : (view.mode?.seascape ?? "night");
}
