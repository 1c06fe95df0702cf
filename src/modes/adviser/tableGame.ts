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

/** A game against a fleet that this program is never told, on a real board or on paper. All that it hears is the answers. */
export interface TableGame<R extends FleetRules = Rules> {
  readonly rules: R;
  readonly chart: Chart;
  /** This opponent's earlier fleets. */
  readonly memory: Memory;
  /** How many games came before. */
  readonly games: number;
}

export const firstGame = <R extends FleetRules>(rules: R): TableGame<R> => ({
  rules,
  chart: [],
  memory: [],
  games: 0,
});

export const isTableGameOver = ({ chart, rules }: TableGame<FleetRules>): boolean =>
  shipsAfloat(chart, rules).length === 0;

/** The same position always gets the same advice. */
export const adviceSeed = ({ games, chart }: TableGame<FleetRules>, seed: number): number =>
  branch(seed, games, chart.length);

export const withoutLastAnswer = <R extends FleetRules>(game: TableGame<R>): TableGame<R> => ({
  ...game,
  chart: game.chart.slice(0, -1),
});

/** Against someone new, so nothing is remembered. */
export const newTableGame = <R extends FleetRules>({ games }: TableGame<R>, rules: R): TableGame<R> => ({
  ...firstGame(rules),
  games: games + 1,
});

/** Against the same opponent, whose sunken fleet is remembered. */
export function nextGame<R extends FleetRules>(game: TableGame<R>): TableGame<R> {
  const { chart, rules, memory } = game;
  const fleet = someFleet(chart, rules);
  return {
    ...newTableGame(game, rules),
    memory: fleet ? remember(memory, { fleet, variant: variantIn(rules), spacing: rules.spacing }) : [],
  };
}
