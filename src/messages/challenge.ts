import { type Command, draftIn, type View } from "../game";
import { t } from "./catalogue";

/** What a stage of a challenge is for, said until the player has begun it. */
export function challengeIntro({ challenge, match }: View): string | undefined {
  if (!challenge || match.history.length > 0 || match.result) return undefined;
  if (challenge.stage === "battle") return t.challenge.advice.battle(challenge.opponent);
  const isUntouched = match.phase === "placement" && Object.keys(draftIn(match)).length === 0;
  return isUntouched ? t.challenge.advice[challenge.stage] : undefined;
}

/** Why a command can't be obeyed, where a challenge is the reason. */
export function challengeNotNow(command: Command["type"], { challenge, screen }: View): string | undefined {
  const words = t.challenge.refusal;
  if (command === "challenge" || command === "openChallenge") return words.needsBrowser;
  if (command === "resumeChallenge" || command === "unlistChallenge")
    return screen === "match" || screen === "debrief" ? words.fromTitle : words.noSuch;
  if (challenge?.isSent) return words.sendFirst;
  return challenge && command === "hint" ? t.notNow.hintsOff : undefined;
}
