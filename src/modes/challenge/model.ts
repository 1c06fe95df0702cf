import {
  branch,
  type Fleet,
  other,
  type Pair,
  type Rules,
  rulesIn,
  SEATS,
  type Square,
  shipsIn,
} from "../../engine";
import { type Game, newGame, withFleet } from "../../match/model";

/** A friend's hunt: their shots in order, up to the last ship or to where they gave up. */
export type Recording = readonly Square[];

/** A challenge is three games: the challenger hides, the friend hides and hunts, and the challenger fights. */
export type Challenge = { readonly id: number } & (
  | { readonly stage: "hide" | "hunt" }
  | { readonly stage: "battle"; readonly recording: Recording }
);

/** One of the three, with its part in the challenge. */
export interface ChallengeGame {
  readonly game: Game;
  readonly challenge: Challenge;
}

interface Side {
  readonly name: string;
  readonly fleet: Fleet;
}

/** What a challenge link holds. A reply repeats the challenge, since it may be opened where nothing is stored. */
export interface ChallengeLink {
  readonly id: number;
  readonly rules: Rules;
  readonly challenger: Side;
  readonly reply?: Side & { readonly recording: Recording };
}

export interface ChallengeSave extends ChallengeGame {
  readonly savedAt: number;
  /** One that has left the title's list is still kept, so that its link gives no second try. */
  readonly isListed: boolean;
}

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

export const isBlank = ({ challenge, game }: ChallengeGame): boolean =>
  challenge.stage === "hide" && Object.keys(game.fleets[0].ships).length === 0;

/** Whether either side still has something to do. */
export const isWaiting = (save: ChallengeSave): boolean =>
  save.isListed && !isBlank(save) && !(save.challenge.stage === "battle" && save.game.match.result);

/** Whether the battle is the result of this hunt, in which the seats were the other way round. */
export const isResultOf = (battle: Game, { challenge, game }: ChallengeGame): boolean =>
  challenge.stage === "hunt" &&
  SEATS.every(
    (seat) =>
      JSON.stringify(shipsIn(battle.fleets[seat].ships)) ===
      JSON.stringify(shipsIn(game.fleets[other(seat)].ships)),
  );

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
