import { type Memory, trimMemory } from "../../engine";
import { isSame, union } from "../../platform/storage/merging";
import { MOST_RECENT_GAMES, type Records, rankScores } from "./records";
import { mergeStandings } from "./standing";

// Each merge keeps what is ours, and changes nothing when it is repeated.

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

export function mergeRecords(ours: Records, theirs: Records): Records {
  const signed = ours.highScores.map((entry) => ({
    ...entry,
    initials: entry.initials || (theirs.highScores.find(({ id }) => id === entry.id)?.initials ?? ""),
  }));
  return {
    initials: ours.initials || theirs.initials,
    highScores: rankScores(union(signed, theirs.highScores, ({ id }) => id)),
    recent: union(ours.recent, theirs.recent, ({ id }) => id)
      .slice(0, MOST_RECENT_GAMES)
      .toSorted((a, b) => b.at - a.at),
    standings: mergeTables(ours.standings, theirs.standings, (a, b) => mergeTables(a, b, mergeStandings)),
  };
}

/** A fleet seen twice is a habit, so each is kept as often as either side has it. Ours count as the later. */
export function mergeMemory(ours: Memory, theirs: Memory): Memory {
  const missing = theirs.filter((pastFleet, i) => {
    const count = (memory: Memory): number => memory.filter((each) => isSame(each, pastFleet)).length;
    return count(theirs.slice(i)) > count(ours);
  });
  return trimMemory([...missing, ...ours]);
}
