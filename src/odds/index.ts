import {
  branch,
  type Chart,
  type Clue,
  type FleetRules,
  type Odds,
  seeded,
  settleClues,
  shipNamedBy,
  shipsAfloat,
  sunkShips,
  variantKey,
} from "../engine";
import { exactOdds } from "./exact";
import { positionOf } from "./position";
import { applyClues } from "./quotas";
import { sampledOdds } from "./sampled";
import { sweptOdds } from "./sweep";

const seedOf = (chart: Chart, rules: FleetRules): number =>
  branch(
    0,
    variantKey(rules),
    rules.spacing,
    ...chart.map(({ square, answer }) => `${square} ${answer.kind} ${shipNamedBy(answer)}`),
  );

const noFleet = ({ columns, rows }: FleetRules): Odds => ({
  fleets: 0,
  onSquare: new Array<number>(columns * rows).fill(0),
  exact: true,
});

/** Counted where that is quick, and otherwise sampled. The same position always gives the same odds. */
export function oddsOf(shots: Chart, rules: FleetRules, given: readonly Clue[] = []): Odds {
  const { chart, clues } = settleClues(shots, given, rules);
  const sankTooMany = shipsAfloat(chart, rules).length + sunkShips(chart).length > rules.fleet.length;
  if (sankTooMany) return noFleet(rules);
  const { position, quotas } = applyClues(positionOf(chart, rules), clues);
  if (position.ships.some(({ length }) => length === 0)) return noFleet(rules);
  const random = seeded(seedOf(chart, rules));
  const { spacing } = rules;
  return (
    exactOdds(position, rules, random, quotas) ??
    (quotas.length > 0 ? undefined : sweptOdds(position, spacing)) ??
    sampledOdds(position, spacing, random, quotas)
  );
}
