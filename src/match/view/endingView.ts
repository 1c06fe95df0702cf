import { encodeReplay } from "../documents/replayCode";
import {
  type Award,
  botFaced,
  categoryOf,
  type Game,
  isComplete,
  type MedalName,
  type Outcome,
  outcomeOf,
  type Records,
} from "../model";
import { medalsEarned, medalsInReach } from "../records/medals";
import { type Score, scoreOf, type Unranked, whyUnranked } from "../records/score";
import type { MatchView } from "./matchView";

export interface EndingView {
  readonly outcome: Outcome;
  /** Why the game could set no high score. */
  readonly unranked: Unranked | undefined;
  /** Whether this bot has been beaten before, and never in fewer shots. */
  readonly isFewest: boolean;
  /** Those earned in this game, the new ones first. */
  readonly medals: readonly { readonly medal: MedalName; readonly isNew: boolean }[];
  /** Those that no game has earned yet, and that a game like this one could. */
  readonly toTry: readonly MedalName[];
  /** Missing until a fleet on another device is known. */
  readonly replay: string | undefined;
}

function isFewest(game: Game, records: Records): boolean {
  const bot = botFaced(game.players);
  const standing = bot && records.standings[categoryOf(game.match.rules)]?.[bot];
  return !whyUnranked(game) && standing?.fewest === game.match.charts[0].length && standing.wins > 1;
}

export function endingViewOf(game: Game, records: Records, awards: readonly Award[]): EndingView | undefined {
  const { result } = game.match;
  if (!result) return undefined;
  const wonIn = (name: MedalName): string | undefined => awards.find(({ medal }) => medal === name)?.game;
  return {
    outcome: outcomeOf(game.players, result),
    unranked: whyUnranked(game),
    isFewest: isFewest(game, records),
    medals: (isComplete(game) ? medalsEarned(game) : [])
      .map((medal) => ({ medal, isNew: wonIn(medal) === game.id }))
      .toSorted((a, b) => Number(b.isNew) - Number(a.isNew)),
    toTry: medalsInReach(game).filter((medal) => !wonIn(medal)),
    replay: isComplete(game) && !game.match.rules.oneSided ? encodeReplay(game) : undefined,
  };
}

export function scoreIn({ players, rules, waters, result, practice }: MatchView): Score | undefined {
  const bot = practice ? undefined : botFaced(players);
  return bot && scoreOf(bot, rules, waters[1].shots, waters[0].shots, result);
}
