import { encodeChallenge } from "../../formats/challengeCode";
import { type Category, type Challenge, categoryOf, type Game, linkFrom } from "../model";

export interface ChallengeView {
  readonly stage: Challenge["stage"];
  /** What the other side calls itself, which may be nothing. */
  readonly opponent: string;
  readonly category: Category;
  /** Whether this side has done its part, and has a link to send. */
  readonly isSent: boolean;
}

export function challengeViewOf(game: Game): ChallengeView | undefined {
  const { challenge, players, match } = game;
  if (!challenge || players[1].kind !== "absent") return undefined;
  return {
    stage: challenge.stage,
    opponent: players[1].name,
    category: categoryOf(match.rules),
    isSent: linkFrom(game, "") !== undefined,
  };
}

/** It holds the enemy's fleet only once the hunt for it is over. */
export function challengeCodeOf(game: Game, name: string): string | undefined {
  const link = linkFrom(game, name);
  return link && encodeChallenge(link);
}
