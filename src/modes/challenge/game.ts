import { branch, type Pair, type Rules, rulesIn, shipsIn } from "../../engine";
import { type Game, newGame, withFleet } from "../../match/model";
import type { Challenge, ChallengeGame, ChallengeLink, ChallengeSave } from "./model";

function challengeGame(challenge: Challenge, seed: number, rules: Rules, names: Pair<string>): Game {
  const players = [
    { kind: "person", name: names[0] },
    { kind: "recorded", name: names[1] },
  ] as const;
  const id = `${challenge.stage}-${challenge.id.toString(36)}`;
  return newGame({ id, seed, seeded: false, hinted: false, players, memory: [] }, rules);
}

export function newChallenge(id: number, seed: number, rules: Rules): ChallengeGame {
  const challenge = { id, stage: "hide" } as const;
  return { challenge, game: challengeGame(challenge, seed, rulesIn(rules), ["", ""]) };
}

/** The game that a link starts: a hunt for a challenge, and a battle for a reply. */
export function gameFromLink({ id, rules, challenger, reply }: ChallengeLink, seed: number): ChallengeGame {
  if (!reply) {
    const challenge = { id, stage: "hunt" } as const;
    const hunt = challengeGame(challenge, seed, { ...rules, oneSided: true }, ["", challenger.name]);
    return { challenge, game: withFleet(hunt, 1, challenger.fleet) };
  }
  const { recording, fleet, name } = reply;
  const challenge = { id, stage: "battle", recording } as const;
  const battle = challengeGame(challenge, seed, rules, [challenger.name, name]);
  // Several friends may answer one challenge, and each reply is a game of its own.
  const which = branch(id, ...shipsIn(fleet).flatMap(({ squares }) => squares), ...recording);
  const named = { ...battle, id: `${battle.id}-${which.toString(36)}` };
  return { challenge, game: withFleet(withFleet(named, 0, challenger.fleet), 1, fleet) };
}

/** The game on this device that a link leads back to, if there is one. */
export function gameAlreadyBegun(
  fresh: ChallengeGame,
  saves: readonly ChallengeSave[],
): ChallengeGame | undefined {
  const related = saves.filter(({ challenge }) => challenge.id === fresh.challenge.id);
  const at = (stage: Challenge["stage"]): ChallengeGame | undefined =>
    related.find(({ challenge }) => challenge.stage === stage);
  // Nobody plays both sides: your own link shows you what you sent.
  if (fresh.challenge.stage === "hunt") return at("hunt") ?? at("hide") ?? at("battle");
  return related.find(({ game }) => game.id === fresh.game.id) ?? at("hunt");
}
