import type { Match, Pair, Result } from "../../engine";
import { type Player, seatingOf } from "./players";

export type Outcome = "victory" | "defeat" | "draw";

/** How a result feels at this screen. Where two people share it, one of them has a victory. */
export function outcomeOf(players: Pair<Player>, result: Result): Outcome {
  if (result.kind !== "won") return "draw";
  return result.winner === 0 || seatingOf(players) === "two" ? "victory" : "defeat";
}

export const isWon = ({ result }: Pick<Match, "result">): boolean =>
  result?.kind === "won" && result.winner === 0;
