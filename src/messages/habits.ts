import type { Habit } from "../engine";
import type { View } from "../game";
import { counted, listed } from "./names";

const TENDENCIES: Readonly<Record<Habit, string>> = {
  edges: "hug the edges",
  middle: "stay off the edges",
  left: "hide on the left",
  right: "hide on the right",
  top: "hide in the top half",
  bottom: "hide in the bottom half",
  across: "lay your ships across",
  down: "lay your ships down",
  corner: "tuck your Destroyer in a corner",
  haunts: "return to the same waters",
  repeat: "reuse a layout",
  apart: "keep your ships apart",
  together: "bunch your ships together",
};

/** What the Admiral has learned, in a sentence. */
export function memoryText({ games, habits }: View["memory"]): string {
  if (games === 0)
    return "The Admiral remembers nothing of you. It learns only from games that you finish against it.";
  const seen = `The Admiral remembers ${counted(games, "game")}`;
  if (habits.length === 0) return `${seen}, and has found no habit yet.`;
  return `${seen}: you tend to ${listed(habits.map((habit) => TENDENCIES[habit]))}.`;
}
