import { insist, validate } from "../../engine";
import { type Game, newGame, type Verified, withFleet } from "../../match/model";
import type { VerifiedMatch } from "./model";

export const verifiedPart = ({ match, audit }: VerifiedMatch): Verified => ({
  match,
  fleet: audit?.kind === "verified" ? audit.fleet : undefined,
});

export function gameFrom(verified: VerifiedMatch): Game {
  const { id, rules, ships, isReady, series } = verified;
  const { match, fleet } = verifiedPart(verified);
  const players = [{ kind: "person", name: "" }, { kind: "friend" }] as const;
  const empty = newGame({ id, players, seed: 0, seeded: false, hinted: false, memory: [], series }, rules);
  const placed: Game = isReady
    ? withFleet(empty, 0, insist(validate(ships, rules)))
    : { ...empty, fleets: [{ ready: false, ships, shuffles: 0 }, empty.fleets[1]] };
  return { ...(fleet ? withFleet(placed, 1, fleet) : placed), match: match ?? placed.match };
}
