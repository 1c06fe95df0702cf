import { isSameVariant, type Memory, trimMemory, variantIn } from "../../engine";
import { RECENT_GAMES, type Records, rankScores, type Standing } from "./records";
import { DEFAULT_SETTINGS, playable, type Settings } from "./settings";

// Each merge keeps what is ours, and changes nothing when it is repeated.

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function union<T extends { readonly id: string }>(ours: readonly T[], theirs: readonly T[]): readonly T[] {
  return [...ours, ...theirs.filter(({ id }) => !ours.some((each) => each.id === id))];
}

function mergeTables<T>(
  ours: Readonly<Partial<Record<string, T>>>,
  theirs: Readonly<Partial<Record<string, T>>>,
  merge: (ours: T, theirs: T) => T,
): Readonly<Partial<Record<string, T>>> {
  const shared = Object.entries(ours).map(([key, own]) => [
    key,
    own && theirs[key] ? merge(own, theirs[key]) : own,
  ]);
  return { ...theirs, ...Object.fromEntries(shared) };
}

/** A counter doesn't say which games it counted, so a sum could count one twice. */
function mergeStandings(ours: Standing, theirs: Standing): Standing {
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
    highScores: rankScores(union(signed, theirs.highScores)),
    recent: union(ours.recent, theirs.recent)
      .toSorted((a, b) => b.at - a.at)
      .slice(0, RECENT_GAMES),
    standings: mergeTables(ours.standings, theirs.standings, (a, b) => mergeTables(a, b, mergeStandings)),
  };
}

/** A fleet seen twice is a habit, so each is kept as often as either side has it. Ours count as the later. */
export function mergeMemory(ours: Memory, theirs: Memory): Memory {
  const missing = theirs.filter((sighting, i) => {
    const count = (memory: Memory): number => memory.filter((each) => isSame(each, sighting)).length;
    return count(theirs.slice(i)) > count(ours);
  });
  return trimMemory([...missing, ...ours]);
}

/** Takes each setting that was left at its default here. */
export function mergeSettings(ours: Settings, theirs: Settings): Settings {
  const defaults = new Map(Object.entries(DEFAULT_SETTINGS));
  const chosen = Object.entries(ours).filter(([name, value]) => !isSame(value, defaults.get(name)));
  const variant = variantIn(isSameVariant(ours, DEFAULT_SETTINGS) ? theirs : ours);
  return playable({ ...theirs, ...Object.fromEntries(chosen), ...variant });
}
