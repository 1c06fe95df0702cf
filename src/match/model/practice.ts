import { insist, replay, startMatch } from "../../engine";
import { type Game, isComplete, seriesAfter } from "./game";
import { isLocal, seatingOf } from "./players";

/** A game can be taken up again if it has a person's part to play, and its opponent is on this device. */
export const canPractise = (game: Game): boolean =>
  isComplete(game) &&
  !game.match.rules.oneSided &&
  seatingOf(game.players) !== "watch" &&
  isLocal(game.players);

/** The game as it stood before the call that held this shot, counted from 1. */
export function practiceFrom(game: Game, shot: number, id: string): Game {
  const { rules, first, moves } = game.match;
  const answer = moves.flatMap(({ kind }, i) => (kind === "answer" ? i : []))[shot - 1] ?? 0;
  const call = moves.slice(0, answer).findLastIndex(({ kind }) => kind === "call" || kind === "launch");
  const match = insist(replay(startMatch(rules, first), moves.slice(0, Math.max(0, call))));
  return { ...game, id, match, series: seriesAfter(game), practice: true };
}
