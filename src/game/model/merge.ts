import { MEMORY_LENGTH, type Memory } from "../../engine";
import { BOT_NAMES } from "./players";
import { HIGH_SCORES, RECENT_GAMES, type Records, type Standing } from "./records";
import { DEFAULT_SETTINGS, type Settings } from "./settings";

// Each merge keeps what is ours, and changes nothing when it is repeated.

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function union<T extends { readonly id: string }>(ours: readonly T[], theirs: readonly T[]): readonly T[] {
  return [...ours, ...theirs.filter(({ id }) => !ours.some((each) => each.id === id))];
}

/** A counter doesn't say which games it counted, so a sum could count one twice. */
function mergeStandings(ours: Standing | undefined, theirs: Standing | undefined): Standing | undefined {
  if (!ours || !theirs) return ours ?? theirs;
  const fewest = Math.min(ours.fewest ?? Infinity, theirs.fewest ?? Infinity);
  return {
    wins: Math.max(ours.wins, theirs.wins),
    losses: Math.max(ours.losses, theirs.losses),
    draws: Math.max(ours.draws, theirs.draws),
    fewest: fewest < Infinity ? fewest : undefined,
  };
}

export function mergeRecords(ours: Records, theirs: Records): Records {
  const signed = ours.highScores.map((entry) => ({
    ...entry,
    initials: entry.initials || (theirs.highScores.find(({ id }) => id === entry.id)?.initials ?? ""),
  }));
  return {
    initials: ours.initials || theirs.initials,
    highScores: union(signed, theirs.highScores)
      .toSorted((a, b) => b.score - a.score)
      .slice(0, HIGH_SCORES),
    recent: union(ours.recent, theirs.recent)
      .toSorted((a, b) => b.at - a.at)
      .slice(0, RECENT_GAMES),
    standings: Object.fromEntries(
      BOT_NAMES.map((bot) => [bot, mergeStandings(ours.standings[bot], theirs.standings[bot])]).filter(
        ([, standing]) => standing,
      ),
    ),
  };
}

/** A fleet seen twice is a habit, so each is kept as often as either side has it. Ours count as the later. */
export function mergeMemory(ours: Memory, theirs: Memory): Memory {
  const missing = theirs.filter((sighting, i) => {
    const count = (memory: Memory): number => memory.filter((each) => isSame(each, sighting)).length;
    return count(theirs.slice(i)) > count(ours);
  });
  return [...missing, ...ours].slice(-MEMORY_LENGTH);
}

/** Takes each setting that was left at its default here. */
export function mergeSettings(ours: Settings, theirs: Settings): Settings {
  const defaults = new Map(Object.entries(DEFAULT_SETTINGS));
  const chosen = Object.entries(ours).filter(([name, value]) => !isSame(value, defaults.get(name)));
  return { ...theirs, ...Object.fromEntries(chosen) };
}
