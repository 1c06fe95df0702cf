import {
  branch,
  type Chart,
  type FleetRules,
  type Memory,
  type Rules,
  remember,
  shipsAfloat,
  someFleet,
  variantIn,
} from "../../engine";

/** A hunt for a fleet that this program is never told, on a real board or on paper. All that it hears is the answers. */
export interface Hunt<R extends FleetRules = Rules> {
  readonly rules: R;
  readonly chart: Chart;
  /** This opponent's earlier fleets. */
  readonly memory: Memory;
  /** How many hunts came before. */
  readonly games: number;
}

export const firstHunt = <R extends FleetRules>(rules: R): Hunt<R> => ({
  rules,
  chart: [],
  memory: [],
  games: 0,
});

export const isHuntOver = ({ chart, rules }: Hunt<FleetRules>): boolean =>
  shipsAfloat(chart, rules).length === 0;

/** The same position always gets the same advice. */
export const adviceSeed = ({ games, chart }: Hunt<FleetRules>, seed: number): number =>
  branch(seed, games, chart.length);

export const withoutLastAnswer = <R extends FleetRules>(hunt: Hunt<R>): Hunt<R> => ({
  ...hunt,
  chart: hunt.chart.slice(0, -1),
});

/** Against someone new, so nothing is remembered. */
export const newHunt = <R extends FleetRules>({ games }: Hunt<R>, rules: R): Hunt<R> => ({
  ...firstHunt(rules),
  games: games + 1,
});

/** Against the same opponent, whose sunken fleet is remembered. */
export function huntAgain<R extends FleetRules>(hunt: Hunt<R>): Hunt<R> {
  const { chart, rules, memory } = hunt;
  const fleet = someFleet(chart, rules);
  return {
    ...newHunt(hunt, rules),
    memory: fleet ? remember(memory, { fleet, variant: variantIn(rules), spacing: rules.spacing }) : [],
  };
}
