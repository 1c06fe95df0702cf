import { type Attempt, accept, type Rules, refuse } from "../../engine";
import { type Host, type Refusal, ruleAgainstRecording } from "../../match/model";
import type { Opening } from "../../platform/command";
import { CHALLENGE } from "./document";
import { gameAlreadyBegun, gameFromLink, newChallenge } from "./game";
import { decodeChallenge } from "./link";
import type { ChallengeGame } from "./model";
import { waitingIn } from "./saves";
import { t } from "./words";

export const startChallenge = ({ entropy, seed }: Host, rules: Rules): ChallengeGame =>
  newChallenge(entropy(), seed ?? entropy(), rules);

/** What an opening leads to. Chat apps may leave punctuation on the end of a link. */
export function gameOpenedBy({ route, detail }: Opening, host: Host): Attempt<() => ChallengeGame, Refusal> {
  const words = t.challenge.refusal;
  if (route === "#challenge") {
    const link = decodeChallenge(/^[\da-z]*/i.exec(detail ?? "")?.[0] ?? "");
    if (!link.ok) {
      const fault = link.refusal;
      return refuse({ reason: "badChallenge", text: words.link[fault], fault, link: `${route}=${detail}` });
    }
    return accept(() => {
      const fresh = gameFromLink(link.value, host.seed ?? host.entropy());
      return gameAlreadyBegun(fresh, host.store.all(CHALLENGE)) ?? fresh;
    });
  }
  if (detail) {
    const save = waitingIn(host.store)[Number(detail) - 1];
    return save ? accept(() => save) : refuse({ reason: "noSuchChallenge", text: words.noSuch });
  }
  const rule = ruleAgainstRecording(host.settings());
  return rule
    ? refuse({ reason: "challengeRule", text: words.rule[rule] })
    : accept(() => startChallenge(host, host.settings()));
}
