import type { Fleet, Rules, Square } from "../../engine";
import type { Game } from "../../match/model";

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

export const isBlank = ({ challenge, game }: ChallengeGame): boolean =>
  challenge.stage === "hide" && Object.keys(game.fleets[0].ships).length === 0;

/** Whether either side still has something to do. */
export const isWaiting = (save: ChallengeSave): boolean =>
  save.isListed && !isBlank(save) && !(save.challenge.stage === "battle" && save.game.match.result);
