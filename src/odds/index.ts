import {
  branch,
  type Chart,
  type Clue,
  cached,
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

function findOdds(shots: Chart, rules: FleetRules, given: readonly Clue[]): Odds {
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

/** With echoes the first few positions take most of a game's work, and a bot meets them again and again. */
const OPENING = { mostShots: 4, mostKept: 4000 };

const openingOdds = cached(
  ([shots, rules]: [Chart, FleetRules]) => `${variantKey(rules)} ${rules.spacing} ${JSON.stringify(shots)}`,
  ([shots, rules]) => findOdds(shots, rules, []),
  OPENING.mostKept,
);

/** Counted where that is quick, and otherwise sampled. The same position always gives the same odds. */
export function oddsOf(shots: Chart, rules: FleetRules, clues: readonly Clue[] = []): Odds {
  const isOpening = rules.miss === "echo" && shots.length <= OPENING.mostShots && clues.length === 0;
  return isOpening ? structuredClone(openingOdds([shots, rules])) : findOdds(shots, rules, clues);
}
