import { hasSunkAll, remember, variantIn } from "../../engine";
import type { Store } from "../../platform/storage";
import { MEDALS } from "../documents/medals";
import { MEMORY } from "../documents/memory";
import { RECORDS } from "../documents/records";
import { encodeReplay } from "../documents/replayCode";
import {
  botFaced,
  categoryOf,
  type Differences,
  type Game,
  highScoresIn,
  isRecorded,
  mergeAwards,
  NO_STANDING,
  outcomeOf,
  RECENT_GAMES,
  type Records,
  rankScores,
  withResult,
} from "../model";
import { medalsEarned } from "./medals";
import { scoreOf, whyUnranked } from "./score";

function withGame(records: Records, game: Game, at: number): Records {
  const { id, players, hinted, match } = game;
  const { result, charts } = match;
  if (!result) return records;
  const category = categoryOf(match.rules);
  const recent = [
    { id, at, category, players, result, hinted, replay: encodeReplay(game) },
    ...records.recent,
  ].slice(0, Math.max(RECENT_GAMES, records.recent.length));
  const bot = botFaced(players);
  if (!bot) return { ...records, recent };

  const standings = records.standings[category];
  const fewest = hasSunkAll(match, 0) && !hinted && !game.seeded ? charts[0].length : undefined;
  const standing = withResult(standings?.[bot] ?? NO_STANDING, [id, at, outcomeOf(players, result)], fewest);
  const score = scoreOf(bot, match.rules, ...charts, result).total;
  const entry = !whyUnranked(game) ? [{ id, category, initials: records.initials, score, bot }] : [];
  return {
    ...records,
    recent,
    standings: {
      ...records.standings,
      [category]: { ...standings, [bot]: standing },
    },
    highScores: rankScores([...records.highScores, ...entry]),
  };
}

/** Where a game stands among the high scores, from 1. */
export function placeOf({ highScores }: Records, game: string): number | undefined {
  const entry = highScores.find(({ id }) => id === game);
  return entry && highScoresIn(highScores, entry.category).indexOf(entry) + 1;
}

export function withInitials(records: Records, id: string, initials: string): Records {
  const highScores = records.highScores.map((entry) => (entry.id === id ? { ...entry, initials } : entry));
  return { ...records, initials, highScores };
}

/** Adds a finished game to the records and medals, once, and what it showed to the Admiral's memory or to `learn`. */
export function recordGame(store: Store, game: Game, learn?: Differences["learn"]): void {
  const [at, [own], { rules }] = [Date.now(), game.fleets, game.match];
  if (isRecorded(store.read(RECORDS), game.id) || !own.ready) return;
  store.update(RECORDS, (records) => withGame(records, game, at));
  const pastFleet = { fleet: own.ships, variant: variantIn(rules), spacing: rules.spacing };
  if (learn) learn(game, pastFleet);
  else if (botFaced(game.players) === "admiral")
    store.update(MEMORY, (memory) => remember(memory, pastFleet));
  const awards = medalsEarned(game).map((medal) => ({ medal, game: game.id, at }));
  store.update(MEDALS, (medals) => mergeAwards(medals, awards));
}
