import {
  branch,
  type Chart,
  type FleetRules,
  type Odds,
  type Sounding,
  seeded,
  settleSoundings,
  shipNamedBy,
  shipsAfloat,
  sunkShips,
  variantKey,
} from "../engine";
import { exactOdds } from "./exact";
import { positionOf } from "./position";
import { listedOdds, quotaOf } from "./quotas";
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
export function oddsOf(shots: Chart, rules: FleetRules, pings: readonly Sounding[] = []): Odds {
  const { chart, soundings } = settleSoundings(shots, pings);
  const sankTooMany = shipsAfloat(chart, rules).length + sunkShips(chart).length > rules.fleet.length;
  if (sankTooMany || soundings.some(({ squares, count }) => count < 0 || count > squares.length))
    return noFleet(rules);
  const random = seeded(seedOf(chart, rules));
  const { spacing } = rules;
  const position = positionOf(chart, rules);
  const quotas = soundings.map((sounding) => quotaOf(position.tables, sounding));
  const counted =
    quotas.length > 0
      ? listedOdds(position, spacing, quotas)
      : (exactOdds(position, rules, random) ?? sweptOdds(position, spacing));
  return counted ?? sampledOdds(position, spacing, random, quotas);
}
