import { hasSunkAll, remember, variantIn } from "../../engine";
import { encodeReplay } from "../../formats/replayCode";
import {
  botFaced,
  categoryOf,
  type Game,
  highScoresIn,
  isRecorded,
  mergeAwards,
  mergeCampaigns,
  missionOf,
  NO_STANDING,
  outcomeOf,
  type Profile,
  RECENT_GAMES,
  type Records,
  rankScores,
  withResult,
} from "../model";
import { whyUnranked } from "./highScores";
import { medalsEarned } from "./medals";
import { scoreOf } from "./score";
import { starsEarned } from "./stars";

/** Adds a finished game, unless it is there already. */
function withGame(records: Records, game: Game, at: number): Records {
  const { id, players, hinted, match } = game;
  const { result, charts } = match;
  if (!result || isRecorded(records, id)) return records;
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
