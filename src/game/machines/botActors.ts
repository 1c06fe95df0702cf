import { fromPromise } from "xstate";
import {
  branch,
  type Fleet,
  fleetRulesOf,
  insist,
  isSquare,
  openSquares,
  play,
  randomFleet,
  SEATS,
  type Seat,
  type Square,
  seeded,
  shotsDue,
  targetOf,
  validate,
} from "../../engine";
import type { BotName, BotPort, Game } from "../model";

interface Input {
  readonly game: Game;
  readonly bots: BotPort;
}

export type HiddenFleet = readonly [Seat, Fleet];

/** The bots that have no fleet yet. */
export function botsToHide({ players, fleets }: Game): readonly (readonly [Seat, BotName])[] {
  return SEATS.flatMap((seat) => {
    const player = players[seat];
    return player.kind === "bot" && !fleets[seat].ready ? [[seat, player.bot] as const] : [];
  });
}

export function botToFire({ players, match }: Game): BotName {
  const player = players[match.turn];
  if (player.kind !== "bot") throw new Error("It is not a bot's turn.");
  return player.bot;
}

/** Fails if a bot does, or if its fleet is illegal. */
export const hideFleets = fromPromise<readonly HiddenFleet[], Input>(({ input: { game, bots } }) => {
  return Promise.all(
    botsToHide(game).map(async ([seat, bot]): Promise<HiddenFleet> => {
      const rules = fleetRulesOf(game.match.rules, seat);
      const fleet = await bots.hide({ bot, seed: branch(game.seed, seat, "hide"), rules });
      return [seat, insist(validate(fleet, rules))];
    }),
  );
});

/**
 * The one place where a bot is told anything about the battle: its own chart, and its memory of earlier games.
 * Fails if the bot does, or if its call is illegal.
 */
export const chooseShots = fromPromise<readonly Square[], Input>(async ({ input: { game, bots } }) => {
  const { match } = game;
  const chart = match.charts[match.turn];
  const squares = await bots.aim({
    bot: botToFire(game),
    chart,
    memory: game.memory,
    shots: shotsDue(match),
    rules: targetOf(match, match.turn),
    seed: branch(game.seed, match.turn, "aim", chart.length),
  });
  if (!squares.every(isSquare)) throw new Error("The bot named no square.");
  return insist(play(match, { kind: "call", squares })).called;
});

// Chance stands in for a bot that failed.

export function randomFleets(game: Game): readonly HiddenFleet[] {
  return botsToHide(game).map(([seat]) => [
    seat,
    randomFleet(seeded(branch(game.seed, seat, "hide")), fleetRulesOf(game.match.rules, seat)),
  ]);
}

export function randomShots({ seed, match }: Game): readonly Square[] {
  const chart = match.charts[match.turn];
  const order = (square: Square): number => branch(seed, match.turn, chart.length, square);
  return openSquares(chart, targetOf(match, match.turn))
    .toSorted((a, b) => order(a) - order(b))
    .slice(0, shotsDue(match));
}
