import type { JSX } from "preact";
import { isHit, type PlacedShip } from "../../../../engine";
import { useHud, useMeans } from "../../../../match/hud/context";
import { aimingAdvice } from "../../../../match/text";
import type { Means } from "../../../../platform/words/person";
import type { RunView } from "../../model";
import { faultInPlot } from "../../rules/battle";
import { rightPlotOutcome, wrongPlotOutcome } from "../../rules/scoring";
import { chartOf, type Sea } from "../../rules/sea";
import { entryText } from "../../text/log";
import { plotFaultText } from "../../text/refusals";
import type { Tip } from "../../tips";
import { t } from "../../words";
import { plotAimed, usePatrol, useTip } from "./context";

function tipText(tip: Tip, means: Means, { shown }: RunView): string {
  const words = t.atSea.tip;
  switch (tip.idea) {
    case "fire":
      return words.fire[means];
    case "multiplier":
      return words.multiplier(shown.tally.multiplier);
    case "plot": {
      const { ship, from, squares } = tip.plot;
      const say =
        means === "pad"
          ? words.plotByPad
          : means === "mouse" || means === "touch"
            ? words.plot
            : words.plotByKeys;
      return say(ship, t.square(from), t.square(squares.at(-1) ?? from));
    }
    default:
      return words[tip.idea];
  }
}

/** What a plot stands to win and to lose, or why it can't be made. */
function stakesText(run: RunView, plot: PlacedShip): string {
  const fault = faultInPlot(run.sea, plot);
  if (fault) return plotFaultText(fault);
  const { multiplier } = run.tally;
  const [right, wrong] = [rightPlotOutcome(run, plot).change, wrongPlotOutcome(run).change];
  const loss =
    wrong.hull || wrong.multiplier
      ? t.atSea.ifWrong(-wrong.hull, wrong.multiplier < 0 ? multiplier + wrong.multiplier : undefined)
      : t.atSea.ifWrongIsFree;
  return `${t.atSea.ifRight(t.number(right.points * multiplier), right.multiplier)} ${loss}`;
}

/** What the weapon just fired came to, if it fired several shots and any of them hit. */
function weaponText(sea: Sea): string | undefined {
  const start = sea.log.findLastIndex(
    ({ event }) => event.kind !== "listen" && (event.kind !== "shot" || event.by !== "weapon"),
  );
  const launch = sea.log[start];
  const shots = sea.log.slice(start + 1).flatMap(({ event }) => (event.kind === "shot" ? event : []));
  const hits = shots.filter(isHit);
  if (launch?.event.kind !== "launch" || shots.length < 2 || hits.length === 0) return undefined;
  const sunk = hits.filter(({ answer }) => answer.kind !== "hit").length;
  return `${entryText(launch, sea)} ${t.atSea.weaponHits(hits.length, sunk)}`;
}

function newsText({ shown: { sea } }: RunView): string | undefined {
  const entry = sea.log.at(-1);
  if (!entry) return undefined;
  const { event, heard, found } = entry;
  if (event.kind === "plot") return event.isRight ? t.atSea.plotWasRight : t.atSea.plotWasWrong;
  const isPlainEcho = heard && !heard.isFar && !heard.unheard && !found;
  return (
    weaponText(sea) ??
    (isPlainEcho
      ? t.echo.meaning(heard.square, heard.distance, chartOf(sea).some(isHit))
      : entryText(entry, sea))
  );
}

/** What has just happened or is at stake, and under it what to do next. */
export function Guidance(): JSX.Element {
  const { view, pointing, layout } = useHud();
  const { run, isFirst } = usePatrol();
  const [means, tip] = [useMeans(), useTip()];
  const plot = plotAimed(pointing, run);
  const isAsTaught = tip?.idea === "plot" && `${tip.plot.squares}` === `${pointing.laid?.squares}`;
  const lesson = isAsTaught
    ? t.atSea.tip.confirm
    : !plot && !pointing.hand && tip && tipText(tip, means, run);
  const handling = pointing.hand ? t.atSea.carry[means] : pointing.laid && t.atSea.adjust[means];
  // A narrow screen has no room for the dock's caption.
  const reminder = layout.form !== "wide" && (!isFirst || run.past.length > 0) && t.atSea.dock;
  const stripes = view.match.waters[1].dimmed?.length && t.atSea.striped;
  const small = handling || stripes || reminder;
  const aiming = aimingAdvice(view.match, means, pointing);
  const isAlone = pointing.hand || (lesson && tip?.idea !== "echo" && layout.form !== "wide");
  const news = plot ? stakesText(run, plot) : !isAlone && newsText(run);
  const letters = (aiming ?? `${news || ""}${lesson || small || ""}`).length;
  return (
    <span class="sea-guidance" style={{ "--letters": letters }}>
      {aiming ?? (
        <>
          {news && <span>{news} </span>}
          {lesson ? (
            <b key={lesson} class="sea-lesson">
              {lesson}
            </b>
          ) : (
            small && <small>{small}</small>
          )}
        </>
      )}
    </span>
  );
}
