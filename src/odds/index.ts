import {
  branch,
  type Chart,
  type Clue,
  type FleetRules,
  isBroken,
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
export function oddsOf(shots: Chart, rules: FleetRules, given: readonly Clue[] = []): Odds {
  const { chart, clues } = settleClues(shots, given, rules);
  const sankTooMany = shipsAfloat(chart, rules).length + sunkShips(chart).length > rules.fleet.length;
  if (sankTooMany || clues.some(isBroken)) return noFleet(rules);
  const random = seeded(seedOf(chart, rules));
  const { spacing } = rules;
  const position = positionOf(chart, rules);
  const quotas = clues.map((clue) => quotaOf(position.tables, clue));
  const counted =
    quotas.length > 0
      ? listedOdds(position, spacing, quotas)
      : (exactOdds(position, rules, random) ?? sweptOdds(position, spacing));
  return counted ?? sampledOdds(position, spacing, random, quotas);
}
