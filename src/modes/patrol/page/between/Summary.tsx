import type { JSX } from "preact";
import { useHud } from "../../../../match/hud/context";
import { CountUp } from "../../../../match/hud/ending/CountUp";
import { Button, classes } from "../../../../platform/controls";
import { patrolIn, type RunView } from "../../model";
import { eventsIn, missesIn, parBonusOf, type Sea } from "../../rules";
import { t } from "../../words";
import { FlagshipFace, HullGauge, Route } from "../art";
import { rivalAt } from "../ending/rival";

/** A cleared sea's log ends with the repair. */
function repairAfter({ log }: Sea): number {
  const last = log.at(-1);
  return last ? last.after.hull - last.before.hull : 0;
}

/** The hull, the route and the score. */
export function Standing({ run: { tally, mostHull, sea, stage } }: { readonly run: RunView }): JSX.Element {
  const { showDialog } = useHud();
  return (
    <div class="between-standing">
      <p class="between-hull">
        {t.between.hull} {tally.hull}/{mostHull}
        <HullGauge hull={tally.hull} most={mostHull} gained={stage === "refit" ? repairAfter(sea) : 0} />
      </p>
      <Route sea={sea.course.sea} />
      <p class="between-score">
        <span class="unseen">{t.between.score} </span>
        {t.number(tally.score)} · <span title={t.atSea.times}>×{tally.multiplier}</span>
      </p>
      <Button onClick={() => showDialog("menu")}>{t.button.menu}</Button>
    </div>
  );
}

/** How the sea just cleared went, and what it paid. */
export function Summary({ run }: { readonly run: RunView }): JSX.Element {
  const { sea, tally } = run;
  const { par, prize, flagship } = sea.course;
  const misses = missesIn(sea);
  const rival = patrolIn(useHud().view)?.rival;
  const beaten = t.names.flagships[flagship ?? -1];
  return (
    <div class="between-summary">
      <h1>{t.between.cleared}</h1>
      <dl>
        <div class={classes(misses < par && "under-par")}>
          <dt>{t.between.misses}</dt>
          <dd>
            {misses} <small>{t.between.par(par)}</small>
          </dd>
        </div>
        <div>
          <dt>{t.between.plots}</dt>
          <dd>{eventsIn(sea, "plot").filter(({ isRight }) => isRight).length}</dd>
        </div>
        <div>
          <dt>{t.between.repair}</dt>
          <dd>
            +<CountUp to={repairAfter(sea)} />
          </dd>
        </div>
        <div class="earned">
          <dt>{t.between.points}</dt>
          <dd>
            +<CountUp to={tally.score - sea.start.score} />
          </dd>
        </div>
      </dl>
      <div class="between-notes">
        {rival && <p>{rivalAt(rival, sea.course.sea)}</p>}
        {misses < par && <p class="earned">{t.between.parBonus(par - misses, t.number(parBonusOf(run)))}</p>}
        {prize && <p class="earned">{t.between.prize(t.names.prize[prize.kind](prize.amount))}</p>}
        {flagship !== undefined && (
          <p>
            <FlagshipFace flagship={flagship} />
            <span>
              <b>{beaten?.name}:</b> {beaten?.beaten}
            </span>
          </p>
        )}
      </div>
    </div>
  );
}
