import { isSameRules, type Rules } from "../../engine";
import { hash } from "./commitments";
import { type Duel, movesBy } from "./duel";
import type { Offer } from "./messages";

/** What both ends know of one connection. The inviter need not be the host of a game that is resumed over it. */
export interface ConnectionInfo {
  /** Both certificates' fingerprints, the inviter's first. */
  readonly name: string;
  readonly isInviter: boolean;
  /** Those of the invite. */
  readonly rules: Rules;
}

/** Only the two who began a game know its id. So a tag proves who offers it, and is no use on another connection. */
const tagOf = (id: string, isHost: boolean, { name }: ConnectionInfo): string =>
  hash("offer", id, isHost, name);

export const stageOf = ({ audit, save }: Duel): Offer["stage"] =>
  audit ? "settled" : save.transcript.length > 0 ? "begun" : "empty";

export function offerOf(duel: Duel, connection: ConnectionInfo): Offer {
  const heard = movesBy(duel, 1);
  return {
    tag: tagOf(duel.save.id, duel.save.isHost, connection),
    stage: stageOf(duel),
    heard: heard.length,
    digest: hash(...heard),
  };
}

function isToResume(duel: Duel, offer: Offer, connection: ConnectionInfo): boolean {
  const { id, isHost, rules } = duel.save;
  const areBoth = (stage: Offer["stage"]): boolean => offer.stage === stage && stageOf(duel) === stage;
  if (offer.tag !== tagOf(id, !isHost, connection) || areBoth("settled")) return false;
  // An invite with other rules replaces a game in which nobody has yet committed to a fleet.
  return !areBoth("empty") || isSameRules(rules, connection.rules);
}

/** Both sides take the first shared game in the inviter's list, and so choose the same one. */
export function sharedGame(
  duels: readonly Duel[],
  offers: readonly Offer[],
  connection: ConnectionInfo,
): readonly [Duel, Offer] | undefined {
  const pairs = connection.isInviter
    ? duels.flatMap((duel) => offers.map((offer) => [duel, offer] as const))
    : offers.flatMap((offer) => duels.map((duel) => [duel, offer] as const));
  return pairs.find(([duel, offer]) => isToResume(duel, offer, connection));
}

/** Whether what the other side has heard is the start of what this side has said. */
export function agreesWith(duel: Duel, { heard, digest }: Offer): boolean {
  const said = movesBy(duel, 0);
  return heard <= said.length && hash(...said.slice(0, heard)) === digest;
}
