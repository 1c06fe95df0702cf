import { fromPromise } from "xstate";
import {
  branch,
  type Fleet,
  fleetRulesOf,
  insist,
  isSquare,
  type Match,
  openSquares,
  randomFleet,
  SEATS,
  type Seat,
  type Square,
  seeded,
  shotsDue,
  targetOf,
  validate,
  weaponsIn,
  weaponsReady,
} from "../../engine";
import type { BotName } from "../../platform/opponents";
import { applyCommand, type Differences, type Game, type Host, type Player, withFleet } from "../model";

interface Input {
  readonly game: Game;
  readonly host: Pick<Host, "bots">;
  readonly differences: Pick<Differences, "hiding">;
}

export type HiddenFleet = readonly [Seat, Fleet];

export const withFleets = (game: Game, fleets: readonly HiddenFleet[]): Game =>
  fleets.reduce((sofar, [seat, fleet]) => withFleet(sofar, seat, fleet), game);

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

const guestIn = (player: Player): { readonly guest?: string } =>
  player.kind === "bot" && player.guest ? { guest: player.guest } : {};

/** Fails if a bot does, or if its fleet is illegal. */
export const hideFleets = fromPromise<readonly HiddenFleet[], Input>(
  ({ input: { game, host, differences } }) =>
    Promise.all(
      botsToHide(game).map(async ([seat, bot]): Promise<HiddenFleet> => {
        const rules = fleetRulesOf(game.match.rules, seat);
        const fleet = await host.bots.hide({
          bot,
          ...guestIn(game.players[seat]),
          seed: branch(game.seed, seat, "hide"),
          rules,
          ...(differences.hiding && { hiding: differences.hiding }),
        });
        return [seat, insist(validate(fleet, rules))];
      }),
    ),
);

/**
 * The one place where a bot is told anything about the battle: its own chart, and its memory of earlier games.
 * Gives the match after its move, and fails if the bot does or if its move is illegal.
 */
export const chooseShots = fromPromise<Match, Input>(async ({ input: { game, host } }) => {
  const { match } = game;
  const chart = match.charts[match.turn];
  const soundings = match.soundings[match.turn];
  const aim = await host.bots.aim({
    soundings,
    arsenal: {
      weapons: weaponsIn(match.rules),
      ready: weaponsReady(match),
      charges: match.charges[match.turn],
    },
    bot: botToFire(game),
    ...guestIn(game.players[match.turn]),
    chart,
    memory: game.memory,
    shots: shotsDue(match),
    rules: targetOf(match, match.turn),
    seed: branch(game.seed, match.turn, "aim", chart.length + soundings.length),
  });
  if ("weapon" in aim) return insist(applyCommand(game, { type: "launch", launch: aim })).match;
  if (!aim.every(isSquare)) throw new Error("The bot named no square.");
  return insist(applyCommand(game, { type: "fire", squares: aim })).match;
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
