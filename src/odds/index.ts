import {
  branch,
  type Chart,
  type FleetRules,
  type Odds,
  seeded,
  shipNamedBy,
  shipsAfloat,
  sunkShips,
  variantKey,
} from "../engine";
import { exactOdds } from "./exact";
import { positionOf } from "./position";
import { sampledOdds } from "./sampled";
import { sweptOdds } from "./sweep";

const seedOf = (chart: Chart, rules: FleetRules): number =>
  branch(
    0,
    variantKey(rules),
    rules.spacing,
    ...chart.map(({ square, answer }) => `${square} ${answer.kind} ${shipNamedBy(answer)}`),
  );

/** Counted where that is quick, and otherwise sampled. The same chart and rules always give the same odds. */
export function oddsOf(chart: Chart, rules: FleetRules): Odds {
  const sankTooMany = shipsAfloat(chart, rules).length + sunkShips(chart).length > rules.fleet.length;
  if (sankTooMany)
    return { fleets: 0, onSquare: new Array<number>(rules.columns * rules.rows).fill(0), exact: true };
  const random = seeded(seedOf(chart, rules));
  const counted = exactOdds(chart, rules, random);
  if (counted) return counted;
  const position = positionOf(chart, rules);
  return sweptOdds(position, rules.spacing) ?? sampledOdds(position, rules.spacing, random);
}
