import {
  type Chart,
  type FleetRules,
  type Habit,
  type Memory,
  type Odds,
  type Sounding,
  seeded,
  settleSoundings,
  shipsAfloat,
  shipsIn,
  squaresOn,
  type Variant,
} from "../engine";
import { oddsOf } from "../odds";
import { LAST_SHIPS } from "../odds/count";
import { numberOf, tablesFor } from "../odds/placements";
import { positionOf } from "../odds/position";
import { leading } from "./admiral/aim";
import { type Belief, beliefsFrom, weightOf } from "./admiral/beliefs";
import { isCrowded } from "./admiral/estimate";
import { hitChance, prospectsOf } from "./admiral/prospects";

/** What a shooter knew at one point of a finished game. */
export interface Knowledge {
  readonly chart: Chart;
  readonly soundings: readonly Sounding[];
  readonly rules: FleetRules;
  /** Empty for everyone but an Admiral that has met this player before. */
  readonly memory: Memory;
}

const MOST_BELIEFS = 5;
/** Estimated chances are given as shares of this many fleets. */
const SCALE = 1e9;

function estimatedOdds(chart: Chart, rules: FleetRules, beliefs: readonly Belief[]): Odds | undefined {
  const prospects = prospectsOf(positionOf(chart, rules), beliefs, seeded(chart.length));
  if (prospects.plain.total === 0) return undefined;
  const onSquare = squaresOn(rules).map((_, cell) =>
    Math.round(SCALE * Math.min(1, hitChance(prospects, cell))),
  );
  return { fleets: SCALE, onSquare, exact: false };
}

/** The beliefs that the Admiral aimed by. With no memory there is one: a fleet hidden at random. */
function beliefsOf(memory: Memory, rules: Variant & Pick<FleetRules, "spacing">): readonly Belief[] {
  const beliefs = beliefsFrom({ memory, rules, prior: "people" });
  return leading(beliefs, memory.length > 0 ? MOST_BELIEFS : 1);
}

/** The odds to judge a shot by. They are counted where that is cheap or the estimate is poor, as in a crowded fleet. */
export function oddsInHindsight({ chart: shots, soundings: pings, rules, memory }: Knowledge): Odds {
  const { chart, soundings } = settleSoundings(shots, pings);
  const beliefs = beliefsOf(memory, rules);
  // The estimate can't use a sounding, which is worth more than a habit that is only suspected.
  const needsCount =
    soundings.length > 0
      ? beliefs.slice(1).every(({ habits, chance }) => habits.length === 0 || chance < 0.5)
      : memory.length === 0 && (isCrowded(rules) || shipsAfloat(chart, rules).length <= LAST_SHIPS);
  const estimated = needsCount ? undefined : estimatedOdds(chart, rules, beliefs);
  return estimated ?? oddsOf(shots, rules, pings);
}

/** The habits that the Admiral allowed for in the last game of this memory, and that its fleet more likely had than not. */
export function habitsUsed(memory: Memory): readonly Habit[] {
  const last = memory.at(-1);
  if (!last) return [];
  const rules = { ...last.variant, spacing: last.spacing };
  const tables = tablesFor(rules);
  const fleet = shipsIn(last.fleet).map((ship) => numberOf(tables, ship));
  const beliefs = beliefsOf(memory.slice(0, -1), rules);
  const fitOf = (some: readonly Belief[]): number =>
    some.reduce((sum, belief) => sum + (belief.chance * weightOf(tables, fleet, belief)) / belief.whole, 0);
  return [...new Set(beliefs.flatMap(({ habits }) => habits))].filter(
    (habit) => fitOf(beliefs.filter(({ habits }) => habits.includes(habit))) > fitOf(beliefs) / 2,
  );
}
