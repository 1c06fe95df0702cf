import { rulesIn } from "../../engine";
import type { Challenge, ChallengeGame, ChallengeLink } from "./model";

/** The link that this game has made, once there is one to send. */
export function linkFrom(
  { challenge, game: { fleets, players, match } }: ChallengeGame,
  name: string,
): ChallengeLink | undefined {
  const [[own, theirs], [, recorded]] = [fleets, players];
  if (!own.ready) return undefined;
  const [head, side] = [
    { id: challenge.id, rules: rulesIn(match.rules) },
    { name, fleet: own.ships },
  ];
  if (challenge.stage === "hide") return { ...head, challenger: side };
  if (challenge.stage !== "hunt" || !match.result || !theirs.ready || recorded.kind !== "recorded")
    return undefined;
  return {
    ...head,
    challenger: { name: recorded.name, fleet: theirs.ships },
    reply: { ...side, recording: match.charts[0].map(({ square }) => square) },
  };
}

/** Where a challenge has got to. */
export interface ChallengeStage {
  readonly stage: Challenge["stage"];
  /** What the other side calls itself, which may be nothing. */
  readonly opponent: string;
  /** Whether this side has done its part, and has a link to send. */
  readonly isSent: boolean;
}

export function stageOf(played: ChallengeGame): ChallengeStage {
  const [, theirs] = played.game.players;
  return {
    stage: played.challenge.stage,
    opponent: "name" in theirs ? theirs.name : "",
    isSent: linkFrom(played, "") !== undefined,
  };
}
