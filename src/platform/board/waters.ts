import {
  type Chart,
  type Draft,
  type FleetRules,
  isHit,
  marginOf,
  type Odds,
  type Sounding,
  type Square,
  wrecks,
} from "../../engine";

interface Explored {
  /** The board, and the fleet that is hidden on it. */
  readonly rules: FleetRules;
  readonly shots: Chart;
  readonly soundings: readonly Sounding[];
  /** Water that the rules keep clear around wrecks. */
  readonly clear: readonly Square[];
  /** The odds that the other side could work out, with the shots to leave off the map. */
  readonly heat: { readonly odds: Odds; readonly chart: Chart } | undefined;
}

/** One player's ocean, with the shots fired into it. Hidden waters have no field for a ship afloat. */
export type Waters =
  | (Explored & { readonly kind: "open"; readonly ships: Draft })
  | (Explored & { readonly kind: "hidden"; readonly wrecks: Draft });

/** Pinning a wreck down takes a search, and most views have the same charts as the last. */
const knownWrecks = new WeakMap<Chart, Draft>();

export function watersOf(
  shots: Chart,
  soundings: readonly Sounding[],
  rules: FleetRules,
  ships?: Draft,
  heat?: Waters["heat"],
): Waters {
  const sunk = knownWrecks.get(shots) ?? wrecks(shots, rules);
  knownWrecks.set(shots, sunk);
  const explored = { rules, shots, soundings, clear: marginOf(sunk, rules), heat };
  return ships ? { ...explored, kind: "open", ships } : { ...explored, kind: "hidden", wrecks: sunk };
}

/** How many of the ship squares that a ping counted have been hit since. */
export const hitSince = ({ squares }: Sounding, shots: Chart): number =>
  shots.filter((shot) => isHit(shot) && squares.includes(shot.square)).length;
