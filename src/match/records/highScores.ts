import { botFaced, categoryOf, type Game, hasHighScores, outcomeOf } from "../model";

export type Unranked = "practice" | "noBot" | "rules" | "seeded" | "hinted" | "defeat";

/** Why a game can set no high score, if it can't. */
export function whyUnranked({ players, match, seeded, hinted, practice }: Game): Unranked | undefined {
  if (practice) return "practice";
  if (!botFaced(players)) return "noBot";
  if (!hasHighScores(categoryOf(match.rules))) return "rules";
  if (match.result && outcomeOf(players, match.result) === "defeat") return "defeat";
  if (seeded) return "seeded";
  return hinted ? "hinted" : undefined;
}
