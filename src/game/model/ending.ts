import type { Pair, Result } from "../../engine";
import { modeOf, type Player } from "./players";

export type Outcome = "victory" | "defeat" | "draw";

/** How a result feels at this screen. Where two people share it, one of them has a victory. */
export function outcomeOf(players: Pair<Player>, result: Result): Outcome {
  if (result.kind !== "won") return "draw";
  return result.winner === 0 || modeOf(players) === "two" ? "victory" : "defeat";
}
