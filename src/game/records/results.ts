import { hasSunkAll, type Result, remember, variantIn } from "../../engine";
import { encodeReplay } from "../../formats/replayCode";
import {
  botFaced,
  categoryOf,
  type Game,
  highScoresIn,
  mergeAwards,
  mergeCampaigns,
  missionOf,
  type Profile,
  RECENT_GAMES,
  type Records,
  rankScores,
  type Standing,
} from "../model";
import { whyUnranked } from "./highScores";
import { medalsEarned } from "./medals";
import { scoreOf } from "./score";
import { starsEarned } from "./stars";

function standingAfter(
  before: Standing | undefined,
  { match, hinted, seeded }: Game,
  result: Result,
): Standing {
  const { wins, losses, draws, fewest } = before ?? { wins: 0, losses: 0, draws: 0 };
  const [fired] = match.charts;
  const winner = result.kind === "won" ? result.winner : undefined;
  return {
    wins: wins + Number(winner === 0),
    losses: losses + Number(winner === 1),
    draws: draws + Number(winner === undefined),
    fewest: hasSunkAll(match, 0) && !hinted && !seeded ? Math.min(fired.length, fewest ?? Infinity) : fewest,
  };
}

/** Adds a finished game, unless it is there already. */
function withGame(records: Records, game: Game, at: number): Records {
  const { id, players, hinted, match } = game;
  const { result, charts } = match;
  if (!result || records.recent.some((past) => past.id === id)) return records;
  const category = categoryOf(match.rules);
  const recent = [
    { id, at, category, players, result, hinted, replay: encodeReplay(game) },
    ...records.recent,
  ].slice(0, RECENT_GAMES);
  const bot = botFaced(players);
  if (!bot) return { ...records, recent };

  const standings = records.standings[category];
  const score = scoreOf(bot, match.rules, ...charts, result).total;
  const entry = !whyUnranked(game) ? [{ id, category, initials: records.initials, score, bot }] : [];
  return {
    ...records,
    recent,
    standings: {
      ...records.standings,
      [category]: { ...standings, [bot]: standingAfter(standings?.[bot], game, result) },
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

/** Adds a finished game to the records and medals, and what it showed to the campaign or to the Admiral's memory. */
export function profileAfter(profile: Profile, game: Game, at: number): Profile {
  const records = withGame(profile.records, game, at);
  const [own] = game.fleets;
  if (records === profile.records || !own.ready) return { ...profile, records };
  const awards = medalsEarned(game).map((medal) => ({ medal, game: game.id, at }));
  const medals = mergeAwards(profile.medals, awards);
  const { rules } = game.match;
  const sighting = { fleet: own.ships, variant: variantIn(rules), spacing: rules.spacing };
  const mission = missionOf(rules);
  if (mission) {
    const record = { number: mission.number, stars: starsEarned(mission, game.match), sighting };
    return { ...profile, records, medals, campaign: mergeCampaigns([record], profile.campaign) };
  }
  const isLesson = botFaced(game.players) === "admiral";
  return {
    ...profile,
    records,
    medals,
    memory: isLesson ? remember(profile.memory, sighting) : profile.memory,
  };
}
