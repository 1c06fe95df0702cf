import { insist, type Move, other, replay, startMatch } from "../../../engine";
import { decodeReplay, encodeReplay } from "../../../formats/replayCode";
import { type ChallengeSave, type Game, hasAbsent, isComplete, isResultOf } from "../../model";

const withOtherSeat = (move: Move): Move => ("seat" in move ? { ...move, seat: other(move.seat) } : move);

/** The battle with its seats exchanged, since the first seat is the one that the screen calls "you". */
function asResponder(battle: Game, hunt: Game, resultCode: string): Game {
  const { rules, moves } = battle.match;
  const [challenger, responder] = battle.players.map((player) => ("name" in player ? player.name : ""));
  return {
    ...battle,
    id: `result-${hunt.id}`,
    players: [
      { kind: "person", name: responder ?? "" },
      { kind: "absent", name: challenger ?? "" },
    ],
    fleets: [battle.fleets[1], battle.fleets[0]],
    match: insist(replay(startMatch(rules, 1), moves.map(withOtherSeat))),
    resultCode,
  };
}

/** If a replay is the result of a challenge that was played on this device, that battle from this side. */
export function ownResult(code: string, saves: readonly ChallengeSave[]): Game | undefined {
  const decoded = decodeReplay(code);
  if (!decoded.ok || !hasAbsent(decoded.value.players) || decoded.value.match.first !== 0) return undefined;
  const battle = decoded.value;
  const games = saves.map(({ game }) => game);
  const hunt = games.find(
    (game) =>
      game.match.result !== undefined &&
      isResultOf(battle, game) &&
      battle.match.charts[1].every(({ square }, i) => square === game.match.charts[0][i]?.square),
  );
  const fought = games.find((game) => isComplete(game) && encodeReplay(game) === code);
  return fought ?? (hunt && asResponder(battle, hunt, code));
}
