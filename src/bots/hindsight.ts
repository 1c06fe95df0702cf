import {
  type Chart,
  type Clue,
  type FleetRules,
  type Habit,
  type Memory,
  type Odds,
  presetOf,
  type Sounding,
  seeded,
  settleClues,
  shipsAfloat,
  shipsIn,
  squaresOn,
  type Variant,
} from "../engine";
import { oddsOf } from "../odds";
import { LAST_SHIPS, workOf } from "../odds/count";
import { numberOf, tablesFor } from "../odds/placements";
import { positionOf } from "../odds/position";
import { leading } from "./admiral/aim";
import { type Belief, beliefsFrom, weightOf } from "./admiral/beliefs";
import { crowdedChances } from "./admiral/crowdedChances";
import { believedFleets, chancesIn } from "./admiral/echoAim";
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
const DRAWS = 8000;
/** Estimated chances are given as shares of this many fleets. */
const SCALE = 1e9;

/** A crowded fleet is counted when no more ships than this are afloat, and the search takes a few milliseconds. */
const QUICK_COUNT = { ships: 6, work: 1.5e6 };

const oddsFrom = (chances: readonly number[]): Odds => ({
  fleets: SCALE,
  onSquare: chances.map((chance) => Math.round(SCALE * Math.min(1, chance))),
  exact: false,
});

/** Nothing, where it is better to count. A custom fleet may be packed far tighter than the estimate can follow. */
function crowdedOdds(chart: Chart, rules: FleetRules): Odds | undefined {
  if (!presetOf(rules)) return undefined;
  const [position, random] = [positionOf(chart, rules), seeded(chart.length)];
  const isQuick =
    shipsAfloat(chart, rules).length <= QUICK_COUNT.ships &&
    workOf(position, rules.spacing, random) <= QUICK_COUNT.work;
  const chances = isQuick ? undefined : crowdedChances(position, rules.spacing, random);
  return chances && oddsFrom(chances);
}

function estimatedOdds(chart: Chart, rules: FleetRules, beliefs: readonly Belief[]): Odds | undefined {
  const prospects = prospectsOf(positionOf(chart, rules), beliefs, seeded(chart.length));
  if (prospects.plain.total === 0) return undefined;
  return oddsFrom(squaresOn(rules).map((_, cell) => hitChance(prospects, cell)));
}

function drawnOdds(
  chart: Chart,
  clues: readonly Clue[],
  rules: FleetRules,
  beliefs: readonly Belief[],
): Odds | undefined {
  const position = positionOf(chart, rules);
  const chances = chancesIn(believedFleets(position, clues, beliefs, DRAWS, seeded(chart.length)), position);
  // A draw can miss an unlikely square, and a shot there must not be called wasted.
  const possible = new Set(
    position.ships.flat().flatMap((placement) => position.tables.cells[placement] ?? []),
  );
  return chances && oddsFrom(chances.map((chance, cell) => chance || Number(possible.has(cell)) / DRAWS));
}

/** The beliefs that the Admiral aimed by. With no memory there is one: a fleet hidden at random. */
function beliefsOf(memory: Memory, rules: Variant & Pick<FleetRules, "spacing">): readonly Belief[] {
  const beliefs = beliefsFrom({ memory, rules, prior: "people" });
  return leading(beliefs, memory.length > 0 ? MOST_BELIEFS : 1);
}

/** The odds to judge a shot by. They are counted where that is cheap or the estimate is poor. */
export function oddsInHindsight({ chart: shots, soundings: pings, rules, memory }: Knowledge): Odds {
  const { chart, clues } = settleClues(shots, pings, rules);
  const beliefs = beliefsOf(memory, rules);
  const isPlain = clues.length === 0 && memory.length === 0;
  const isEndgame = shipsAfloat(chart, rules).length <= LAST_SHIPS;
  if (isPlain && !isEndgame && isCrowded(rules))
    return crowdedOdds(chart, rules) ?? oddsOf(shots, rules, pings);
  // A count knows no habits, but it knows the clues, which are worth more than a habit that is only suspected.
  const needsCount =
    clues.length > 0
      ? beliefs.slice(1).every(({ habits, chance }) => habits.length === 0 || chance < 0.5)
      : isPlain && isEndgame;
  if (needsCount) return oddsOf(shots, rules, pings);
  const estimated =
    rules.miss === "echo" && clues.length > 0
      ? drawnOdds(chart, clues, rules, beliefs)
      : estimatedOdds(chart, rules, beliefs);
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
