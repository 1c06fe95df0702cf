import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { unexplored } from "../../../../engine";
import { isMovingShip, type Pointing } from "../../../../match/cursor";
import { useHud } from "../../../../match/hud/context";
import { classes, Panel } from "../../../../platform/controls";
import type { RunView } from "../../model";
import { knowledgeOf } from "../../rules/knowledge";
import { missOutcome, wrongPlotOutcome } from "../../rules/scoring";
import { chartOf } from "../../rules/sea";
import { t } from "../../words";
import { HullGauge } from "../art/HullGauge";
import { seaPanels } from "../layout";
import { usePatrol } from "./context";

/** How much a number changed by when it last changed. */
function useChange(value: number): number {
  const before = useRef(value);
  const change = useMemo(() => value - before.current, [value]);
  before.current = value;
  return change;
}

/** The hull that the move being aimed would cost, at worst. */
function hullAtRisk(run: RunView, pointing: Pointing): number {
  const { square, armed } = pointing;
  if (isMovingShip(pointing)) return -wrongPlotOutcome(run).change.hull;
  if (!square || armed || !unexplored(chartOf(run.sea), run.sea.course.variant).includes(square)) return 0;
  return knowledgeOf(run.sea).clear.includes(square)
    ? run.tuning.missCost
    : -missOutcome(run, undefined).change.hull;
}

export function Hull(): JSX.Element {
  const { layout, pointing } = useHud();
  const { run } = usePatrol();
  const { hull } = run.shown.tally;
  const change = useChange(hull);
  const risk = run.stage === "sea" ? hullAtRisk(run, pointing) : 0;
  return (
    <Panel class={classes("sea-hull", hull * 4 <= run.mostHull && "low")} area={seaPanels(layout).hull}>
      <h2>{t.atSea.hull}</h2>
      <b key={hull} class={classes(change !== 0 && "leaps")}>
        {hull}
      </b>
      <HullGauge hull={hull} most={run.mostHull} atRisk={risk} />
      <p class={classes(layout.form !== "wide" && "unseen")}>
        {risk > 0 && (isMovingShip(pointing) ? t.atSea.plotCost : t.atSea.missCost)(risk)}
      </p>
    </Panel>
  );
}

export function Score(): JSX.Element {
  const { layout } = useHud();
  const { score, multiplier } = usePatrol().run.shown.tally;
  const [gain, rise] = [useChange(score), useChange(multiplier)];
  const [points, times] = [t.number(score), `×${multiplier}`];
  return (
    <Panel
      class="sea-score"
      area={seaPanels(layout).score}
      variables={{ "--letters": points.length + times.length }}
    >
      <h2 class={classes(layout.form !== "wide" && "unseen")}>
        {t.atSea.score} · {t.atSea.times}
      </h2>
      <b key={score} class={classes(gain > 0 && "leaps")}>
        {points}
      </b>
      <b
        key={times}
        class={classes("times", multiplier > 1 && "raised", rise !== 0 && "leaps")}
        role="img"
        aria-label={t.atSea.multiplier(multiplier)}
      >
        {times}
      </b>
    </Panel>
  );
}
