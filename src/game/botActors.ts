import { fromPromise } from "xstate";
import { branch, type Fleet, SEATS, type Seat, type Square, shotsDue } from "../engine";
import type { Game } from "./game";
import type { BotPort } from "./ports";

interface Input {
  readonly game: Game;
  readonly bots: BotPort;
}

export type HiddenFleet = readonly [Seat, Fleet];

/** Asks every bot that has no fleet yet to hide one. */
export const hideFleets = fromPromise<readonly HiddenFleet[], Input>(({ input: { game, bots } }) =>
  Promise.all(
    SEATS.flatMap((seat) => {
      const player = game.players[seat];
      if (player.kind !== "bot" || game.harbours[seat].ready) return [];
      const seed = branch(game.seed, seat, "hide");
      return bots
        .hide({ bot: player.bot, seed, spacing: game.match.rules.spacing })
        .then((fleet): HiddenFleet => [seat, fleet]);
    }),
  ),
);

/** The one place where a bot is told anything about the battle: its own chart, and its memory of earlier games. */
export const chooseShots = fromPromise<readonly Square[], Input>(({ input: { game, bots } }) => {
  const seat = game.match.turn;
  const player = game.players[seat];
  if (player.kind !== "bot") throw new Error("It is not a bot's turn.");
  const chart = game.match.charts[seat];
  return bots.aim({
    bot: player.bot,
    chart,
    memory: game.memory,
    shots: shotsDue(game.match),
    spacing: game.match.rules.spacing,
    seed: branch(game.seed, seat, "aim", chart.length),
  });
});
