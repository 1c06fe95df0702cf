import { draftIn } from "../../match/cursor";
import { houseRuleNames } from "../../match/text";
import type { MatchView, ModeView } from "../../match/view";
import { type ModeCode, viewOfMode } from "../mode";
import { encodeChallenge } from "./link";
import { challengeMachine } from "./machine";
import { gameOpenedBy } from "./opening";
import { type ChallengeStage, linkFrom, stageOf } from "./stage";
import { t } from "./words";

export interface ChallengeView extends ModeView {
  /** Set while one of a challenge's three games is on screen. */
  readonly stage: ChallengeStage | undefined;
  /** The code to send, once there is one. It holds the enemy's fleet only once the hunt for it is over. */
  readonly code: string | undefined;
}

export const challengeIn = viewOfMode<ChallengeView>("challenge");

/** What a stage is for, said until the player has begun it. */
function intro({ stage, opponent }: ChallengeStage, match: MatchView): string | undefined {
  if (match.history.length > 0 || match.result) return undefined;
  if (stage === "battle") return t.challenge.advice.battle(opponent);
  return match.phase === "placement" && Object.keys(draftIn(match)).length === 0
    ? t.challenge.advice[stage]
    : undefined;
}

export const code: ModeCode<typeof challengeMachine> = {
  machine: challengeMachine,
  refusal(opening, host) {
    const opened = gameOpenedBy(opening, host);
    return opened.ok ? undefined : opened.refusal;
  },
  view({ context: { host, shown } }, view): ChallengeView {
    const { game, challenge, resultCode } = shown;
    if (!challenge || !view || view.debrief)
      return { stage: undefined, code: undefined, address: resultCode && `#replay=${resultCode}` };
    const { match } = view;
    const [stage, link] = [
      stageOf({ game, challenge }),
      linkFrom({ game, challenge }, host.settings().names[0]),
    ];
    const shots = match.history.length;
    const isStarting = stage.stage === "hunt" && !match.result && shots > 0 && shots < 4;
    return {
      stage,
      code: link && encodeChallenge(link),
      coversBoards: stage.stage === "hide" && stage.isSent,
      overline: { placing: [t.challenge.heading(stage), ...houseRuleNames(match.rules)] },
      intro: isStarting ? t.challenge.advice.hunting : intro(stage, match),
      example: stage.isSent && stage.stage !== "battle" ? t.challenge.example[stage.stage] : undefined,
      notNow: () => (stage.isSent ? t.challenge.refusal.sendFirst : undefined),
    };
  },
};
