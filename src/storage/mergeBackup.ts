import type { Backup } from "../formats/documents/backup";
import {
  isUnderWay,
  MOST_DUELS,
  mergeAwards,
  mergeCampaigns,
  mergeMemory,
  mergePuzzles,
  mergeRecords,
  mergeSettings,
} from "../game/model";
import { duelKey } from "./keys";

/** One of each, newest first. Where both sides have one, the further on is kept, or else ours. */
function furthest<T extends { readonly savedAt: number }>(
  saves: readonly T[],
  keyOf: (save: T) => string,
  progressOf: (save: T) => number,
): readonly T[] {
  const best = new Map<string, T>();
  for (const save of saves) {
    const rival = best.get(keyOf(save));
    if (!rival || progressOf(save) > progressOf(rival)) best.set(keyOf(save), save);
  }
  return [...best.values()].toSorted((a, b) => b.savedAt - a.savedAt);
}

export function mergeBackup(ours: Backup, theirs: Backup): Backup {
  const records = mergeRecords(ours.records, theirs.records);
  // A game that has been finished since must not come back to life.
  const open = theirs.games.filter(
    ({ game }) => isUnderWay(game) && !records.recent.some(({ id }) => id === game.id),
  );
  return {
    settings: mergeSettings(ours.settings, theirs.settings),
    records,
    memory: mergeMemory(ours.memory, theirs.memory),
    campaign: mergeCampaigns(ours.campaign, theirs.campaign),
    medals: mergeAwards(ours.medals, theirs.medals),
    puzzles: mergePuzzles(ours.puzzles, theirs.puzzles),
    hunt: ours.hunt?.chart.length ? ours.hunt : (theirs.hunt ?? ours.hunt),
    games: furthest(
      [...ours.games, ...open],
      ({ game }) => game.id,
      ({ game }) => game.match.moves.length,
    ),
    challenges: furthest(
      [...ours.challenges, ...theirs.challenges],
      ({ game }) => game.id,
      ({ game }) => game.match.moves.length + Number(game.fleets[0].ready),
    ),
    duels: furthest([...ours.duels, ...theirs.duels], duelKey, ({ transcript }) => transcript.length).slice(
      0,
      MOST_DUELS,
    ),
  };
}
