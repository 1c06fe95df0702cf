import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useHud } from "../../../match/hud/context";
import { Button, classes, Ensign, Star, shipPicture } from "../../../platform/controls";
import type { Point } from "../../../platform/layout";
import { type ChartedMission, nextToWin, starCount } from "../standing";
import { missionTitle, missionWords } from "../text";
import { t } from "../words";
import { entryText } from "../words/entry";
import { Coasts } from "./Coasts";
import { CHART, HARBOUR, pointOf } from "./route";

const pointsOf = (missions: readonly ChartedMission[]): string =>
  missions
    .map(pointOf)
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");

function Ship({ from, to }: { readonly from: Point; readonly to: Point }): JSX.Element {
  const heading = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <g transform={`translate(${to.x} ${to.y}) rotate(${heading})`}>
      <image href={shipPicture("battleship")} x={-122} y={-11} width={88} height={22} />
    </g>
  );
}

function Route({ missions }: { readonly missions: readonly ChartedMission[] }): JSX.Element {
  const sailed = missions.slice(0, nextToWin(missions)?.number);
  const [to, from = HARBOUR] = sailed.map(pointOf).toReversed();
  return (
    <svg class="route" viewBox={`0 0 ${CHART.width} ${CHART.height}`} aria-hidden="true">
      <polyline points={pointsOf(missions)} />
      <polyline class="sailed" points={pointsOf(sailed)} />
      {to && <Ship from={from} to={to} />}
    </svg>
  );
}

interface Props {
  readonly missions: readonly ChartedMission[];
  readonly chosen: number;
  readonly onChoose: (number: number) => void;
  /** The missions as the chart last showed them. Stars won since are stamped on. */
  readonly before: readonly ChartedMission[];
}

export function SeaChart({ missions, chosen, onChoose, before }: Props): JSX.Element {
  const { layout } = useHud();
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const mark = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    mark?.scrollIntoView({ block: "center", inline: "center" });
    if (list.current?.contains(document.activeElement)) mark?.focus();
  }, [chosen, layout.form]);

  function mark(mission: ChartedMission): JSX.Element {
    const { number, isOpen, won, place, enemy, underWay } = mission;
    const isLast = number === missions.length;
    const standing = isOpen ? entryText.stars(starCount([mission]), won.length) : t.chart.locked;
    return (
      <li key={number} style={{ "--x": `${100 * place.x}%`, "--y": `${100 * place.y}%` }}>
        <Button
          class={classes("mission-mark unframed", !isOpen && "locked", underWay && "under-way")}
          aria-label={[
            missionTitle(mission),
            standing,
            ...(underWay ? [t.chart.underWay(underWay.round)] : []),
          ].join(", ")}
          aria-current={number === chosen}
          tabIndex={number === chosen ? 0 : -1}
          onClick={() => onChoose(number)}
        >
          {isLast ? <Ensign of={enemy.ensign} /> : <b>{number}</b>}
          {won[0] && (
            <span class="stars">
              {won.map((isWon, i) => (
                <Star isWon={isWon} stamp={before[number - 1]?.won[i] ? undefined : i} />
              ))}
            </span>
          )}
          {underWay && <span class="sailing">{t.chart.underWay(underWay.round)}</span>}
          {(isOpen || isLast || underWay) && <span class="name">{missionWords(mission).name}</span>}
        </Button>
      </li>
    );
  }

  return (
    <div class="sea-chart">
      <div class="chart-sheet" style={{ "--aspect": CHART.width / CHART.height }}>
        <Coasts />
        <Route missions={missions} />
        <ol ref={list} aria-label={t.chart.missions}>
          {missions.map(mark)}
        </ol>
      </div>
    </div>
  );
}
