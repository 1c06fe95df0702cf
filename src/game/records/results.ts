import { type Result, remember, shipsAfloat } from "../../engine";
import { encodeReplay } from "../../formats/replayCode";
import {
  botFaced,
  type Game,
  HIGH_SCORES,
  type Profile,
  RECENT_GAMES,
  type Records,
  type Standing,
} from "../model";
import { scoreOf } from "./score";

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
    fewest:
      shipsAfloat(fired).length === 0 && !hinted && !seeded
        ? Math.min(fired.length, fewest ?? Infinity)
        : fewest,
  };
}

/** Adds a finished game, unless it is there already. */
function withGame(records: Records, game: Game, at: number): Records {
  const { id, players, hinted, seeded, match } = game;
  const { result, charts } = match;
  if (!result || records.recent.some((past) => past.id === id)) return records;
  const recent = [{ id, at, players, result, hinted, replay: encodeReplay(game) }, ...records.recent].slice(
    0,
    RECENT_GAMES,
  );
  const bot = botFaced(players);
  if (!bot) return { ...records, recent };

  const score = scoreOf(bot, ...charts, result).total;
  const entry = score > 0 && !hinted && !seeded ? [{ id, initials: records.initials, score, bot }] : [];
  return {
    ...records,
    recent,
    standings: { ...records.standings, [bot]: standingAfter(records.standings[bot], game, result) },
    highScores: [...records.highScores, ...entry].toSorted((a, b) => b.score - a.score).slice(0, HIGH_SCORES),
  };
}

/** Where a game stands among the high scores, from 1. */
export function placeOf({ highScores }: Records, game: string): number | undefined {
  const index = highScores.findIndex(({ id }) => id === game);
  return index < 0 ? undefined : index + 1;
}

export function withInitials(records: Records, id: string, initials: string): Records {
  const highScores = records.highScores.map((entry) => (entry.id === id ? { ...entry, initials } : entry));
  return { ...records, initials, highScores };
}

/** Adds a finished game to the records, and what the Admiral saw in it to its memory. */
export function profileAfter(profile: Profile, game: Game, at: number): Profile {
  const records = withGame(profile.records, game, at);
  const [own] = game.fleets;
  const isLesson = records !== profile.records && botFaced(game.players) === "admiral" && own.ready;
  const { spacing } = game.match.rules;
  return {
    records,
    memory: isLesson ? remember(profile.memory, { fleet: own.ships, spacing }) : profile.memory,
  };
}
