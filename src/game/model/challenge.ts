import {
  branch,
  type Fleet,
  type Move,
  other,
  type Pair,
  type Rules,
  rulesIn,
  SEATS,
  shipsIn,
} from "../../engine";
import { type Challenge, type Game, newGame, type Recording, withFleet } from "./game";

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

export interface ChallengeSave {
  readonly game: Game;
  readonly savedAt: number;
  /** One that has left the title's list is still kept, so that its link gives no second try. */
  readonly isListed: boolean;
}

/** How many are kept that nobody waits for. */
export const MOST_CHALLENGES = 50;

/** A recorded hunt can't follow a rule under which your shots depend on the other side's. */
export function ruleAgainstChallenge({ arms, turn }: Rules): "arsenal" | "salvo" | undefined {
  if (arms === "arsenal") return arms;
  return turn === "salvo" ? turn : undefined;
}

function challengeGame(challenge: Challenge, seed: number, rules: Rules, names: Pair<string>): Game {
  const players = [
    { kind: "person", name: names[0] },
    { kind: "absent", name: names[1] },
  ] as const;
  const id = `${challenge.stage}-${challenge.id.toString(36)}`;
  return newGame({ id, seed, seeded: false, hinted: false, players, memory: [], challenge }, rules);
}

export const newChallenge = (id: number, seed: number, rules: Rules): Game =>
  challengeGame({ id, stage: "hide" }, seed, rulesIn(rules), ["", ""]);

/** The game that a link starts: a hunt for a challenge, and a battle for a reply. */
export function gameFromLink({ id, rules, challenger, reply }: ChallengeLink, seed: number): Game {
  if (!reply) {
    const hunt = challengeGame({ id, stage: "hunt" }, seed, { ...rules, alone: true }, ["", challenger.name]);
    return withFleet(hunt, 1, challenger.fleet);
  }
  const { recording, fleet, name } = reply;
  const battle = challengeGame({ id, stage: "battle", recording }, seed, rules, [challenger.name, name]);
  // Several friends may answer one challenge, and each reply is a game of its own.
  const which = branch(id, ...shipsIn(fleet).flatMap(({ squares }) => squares), ...recording);
  return withFleet(
    withFleet({ ...battle, id: `${battle.id}-${which.toString(36)}` }, 0, challenger.fleet),
    1,
    fleet,
  );
}

/** The game on this device that a link leads back to, if there is one. */
export function gameAlreadyBegun(fresh: Game, saves: readonly ChallengeSave[]): Game | undefined {
  const related = saves
    .map(({ game }) => game)
    .filter(({ challenge }) => challenge?.id === fresh.challenge?.id);
  const at = (stage: Challenge["stage"]): Game | undefined =>
    related.find(({ challenge }) => challenge?.stage === stage);
  // Nobody plays both sides: your own link shows you what you sent.
  if (fresh.challenge?.stage === "hunt") return at("hunt") ?? at("hide") ?? at("battle");
  return related.find(({ id }) => id === fresh.id) ?? at("hunt");
}

/** The link that this game has made, once there is one to send. */
export function linkFrom(
  { challenge, fleets, players, match }: Game,
  name: string,
): ChallengeLink | undefined {
  const [[own, theirs], [, absent]] = [fleets, players];
  if (!challenge || !own.ready) return undefined;
  const [head, side] = [
    { id: challenge.id, rules: rulesIn(match.rules) },
    { name, fleet: own.ships },
  ];
  if (challenge.stage === "hide") return { ...head, challenger: side };
  if (challenge.stage !== "hunt" || !match.result || !theirs.ready || absent.kind !== "absent")
    return undefined;
  return {
    ...head,
    challenger: { name: absent.name, fleet: theirs.ships },
    reply: { ...side, recording: match.charts[0].map(({ square }) => square) },
  };
}

/** The absent player's next shot. A recording that stops short of the last ship ends in a resignation. */
export function recordedMove({ challenge, match }: Game): Move {
  const square = challenge?.stage === "battle" ? challenge.recording[match.charts[1].length] : undefined;
  return square ? { kind: "call", squares: [square] } : { kind: "resign", seat: 1 };
}

export const isBlankChallenge = ({ challenge, fleets }: Game): boolean =>
  challenge?.stage === "hide" && Object.keys(fleets[0].ships).length === 0;

/** Whether either side still has something to do. */
export const isWaiting = ({ game, isListed }: ChallengeSave): boolean =>
  isListed && !isBlankChallenge(game) && !(game.challenge?.stage === "battle" && game.match.result);

/** Whether the battle is the result of this hunt, in which the seats were the other way round. */
export const isResultOf = (battle: Game, hunt: Game): boolean =>
  hunt.challenge?.stage === "hunt" &&
  SEATS.every(
    (seat) =>
      JSON.stringify(shipsIn(battle.fleets[seat].ships)) ===
      JSON.stringify(shipsIn(hunt.fleets[other(seat)].ships)),
  );
