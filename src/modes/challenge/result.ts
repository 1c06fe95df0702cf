import { insist, type Move, other, replay, SEATS, shipsIn, startMatch } from "../../engine";
import { encodeReplay } from "../../match/documents/replayCode";
import { type Game, isComplete } from "../../match/model";
import { isSame } from "../../platform/storage";
import type { ChallengeGame, ChallengeSave } from "./model";

/** Whether the battle is the result of this hunt, in which the seats were the other way round. */
export const isResultOf = (battle: Game, { challenge, game }: ChallengeGame): boolean =>
  challenge.stage === "hunt" &&
  SEATS.every((seat) => isSame(shipsIn(battle.fleets[seat].ships), shipsIn(game.fleets[other(seat)].ships)));

const withOtherSeat = (move: Move): Move => ("seat" in move ? { ...move, seat: other(move.seat) } : move);

/** The battle with its seats exchanged, since the first seat is the one that the screen calls "you". */
function asResponder(battle: Game, hunt: Game): Game {
  const { rules, moves } = battle.match;
  const [challenger, responder] = battle.players.map((player) => ("name" in player ? player.name : ""));
  return {
    ...battle,
    id: `result-${hunt.id}`,
    players: [
      { kind: "person", name: responder ?? "" },
      { kind: "recorded", name: challenger ?? "" },
    ],
    fleets: [battle.fleets[1], battle.fleets[0]],
    match: insist(replay(startMatch(rules, 1), moves.map(withOtherSeat))),
  };
}

/** If a replay is the result of a challenge that was played on this device, that battle from this side. */
export function ownResult(
  battle: Game,
  saves: readonly ChallengeSave[],
): ChallengeGame | { readonly game: Game; readonly resultCode: string } | undefined {
  if (battle.match.first !== 0) return undefined;
  const resultCode = encodeReplay(battle);
  const hunt = saves.find(
    (save) =>
      save.game.match.result !== undefined &&
      isResultOf(battle, save) &&
      battle.match.charts[1].every(({ square }, i) => square === save.game.match.charts[0][i]?.square),
  );
  const fought = saves.find(({ game }) => isComplete(game) && encodeReplay(game) === resultCode);
  return fought ?? (hunt && { game: asResponder(battle, hunt.game), resultCode });
}
