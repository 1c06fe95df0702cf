import { bySeat } from "../../engine";
import type { Game } from "./game";
import type { Series, SeriesScore } from "./seriesScore";

/** The score of a game and the rematches that led to it. The game itself counts once it is over. */
export function seriesScore({ series, match, practice }: Game): SeriesScore {
  const result = practice ? undefined : match.result;
  const { wins, draws } = series ?? { wins: [0, 0], draws: 0 };
  return {
    wins: bySeat((seat) => wins[seat] + Number(result?.kind === "won" && result.winner === seat)),
    draws: draws + Number(result?.kind === "draw"),
  };
}

export const seriesAfter = (game: Game): Series => ({
  ...seriesScore(game),
  lastFleets: bySeat((seat) => game.fleets[seat].ships),
});
