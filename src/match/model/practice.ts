import { insist, replay, startMatch } from "../../engine";
import { type Game, isComplete, isFiring, seriesAfter } from "./game";
import { isLocal, seatingOf } from "./players";

/** A game can be taken up again if it has a person's part to play, and its opponent is on this device. */
export const canPractise = (game: Game): boolean =>
  isComplete(game) &&
  !game.match.rules.oneSided &&
  seatingOf(game.players) !== "watch" &&
  isLocal(game.players);

/** The step of the player's own shot of this number. Of two people, it is the one who fired the shot on show. */
export function stepOfOwnShot(
  { players, match: { history } }: Game,
  shot: number,
  shown: number,
): number | undefined {
  const seat = seatingOf(players) === "solo" ? 0 : history[Math.max(0, shown - 1)]?.by;
  return history.flatMap(({ by }, i) => (by === seat ? i + 1 : []))[shot - 1];
}

/** The game as it stood before the call that held this step's shot. */
export function practiceFrom(game: Game, step: number, id: string): Game {
  const { rules, first, moves } = game.match;
  const answer = moves.flatMap(({ kind }, i) => (kind === "answer" ? i : []))[step - 1] ?? 0;
  const call = moves.slice(0, answer).findLastIndex(isFiring);
  const match = insist(replay(startMatch(rules, first), moves.slice(0, Math.max(0, call))));
  return { ...game, id, match, series: seriesAfter(game), practice: true };
}
