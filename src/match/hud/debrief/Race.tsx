import type { JSX, TargetedPointerEvent } from "preact";
import { isHit, SEATS, type Seat, sizeOf } from "../../../engine";
import { stepText } from "../../debrief/text";
import { nameOf } from "../../text";
import type { DebriefView } from "../../view";
import { t } from "../../words";
import { useHud } from "../context";

/** The plot's height, and the room over the winning line, as shares of the hits that win. */
const HEIGHT = 1.205;
const TOP = 1.175;

/** Round numbers of hits that keep clear of the winning line, and then that line. */
function levelsUpTo(goal: number): readonly number[] {
  const step = 5 * Math.ceil(goal / 20);
  return [...[step, 2 * step, 3 * step].filter((hits) => hits < goal * 0.8), goal];
}

/** A running total, as the points of a line. */
function climb(gains: readonly number[], goal: number): string {
  let total = 0;
  return [0, ...gains]
    .map((gain, shot) => {
      total += gain;
      return `${shot},${(TOP - Math.min(TOP, total / goal)).toFixed(4)}`;
    })
    .join(" ");
}

/** Each side's hits as the game went on, with the hits that it could expect as a dotted line. */
export function Race(debrief: DebriefView): JSX.Element {
  const { history, verdicts, step, isOverview } = debrief;
  const { app, view } = useHud();
  const shots = Math.max(1, history.length);
  const goal = Math.max(...view.match.waters.map(({ rules }) => sizeOf(rules.fleet)));
  const levels = isOverview ? [goal] : levelsUpTo(goal);
  const heightOf = (hits: number): string => `${(100 * (TOP - hits / goal)) / HEIGHT}%`;
  const hitsBy = (seat: Seat): readonly number[] =>
    history.map((shot) => Number(shot.by === seat && isHit(shot)));
  const chancesOf = (seat: Seat): readonly number[] =>
    verdicts.map((verdict) => (verdict?.by === seat ? verdict.chance : 0));

  function follow({ buttons, clientX, currentTarget }: TargetedPointerEvent<SVGSVGElement>): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (buttons === 1) app.send({ type: "seek", step: Math.round(((clientX - left) / width) * shots) });
  }

  return (
    <svg
      class="race"
      role="img"
      aria-label={t.report.race(nameOf(view.match, 0), nameOf(view.match, 1))}
      onPointerDown={follow}
      onPointerMove={follow}
    >
      {levels.map((hits) => (
        <line x2="100%" y1={heightOf(hits)} y2={heightOf(hits)} />
      ))}
      {/* Only the plot is stretched to fit: words and dots keep their shape. */}
      <svg viewBox={`0 0 ${shots} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        {SEATS.map((seat) => (
          <g class={`seat-${seat}`}>
            <polyline points={climb(hitsBy(seat), goal)} />
            {verdicts.every(Boolean) && <polyline class="expected" points={climb(chancesOf(seat), goal)} />}
          </g>
        ))}
        <polyline class="marker" points={`${step},0 ${step},${HEIGHT}`} />
      </svg>
      {history.map(
        ({ by, answer }, i) =>
          answer.kind === "sunk" && (
            <circle
              class={`seat-${by}`}
              cx={`${(100 * (i + 1)) / shots}%`}
              cy={heightOf(history.slice(0, i + 1).filter((shot) => shot.by === by && isHit(shot)).length)}
              r="0.27em"
            />
          ),
      )}
      {levels.map((hits) => (
        <text x="0.4em" y={heightOf(hits)} dy="0.35em">
          {hits === goal ? t.report.hits(hits) : hits}
        </text>
      ))}
      {/* Early in a game the lines are low, so here it covers neither. */}
      <text x="8.5em" y={heightOf(goal)} dy="0.35em">
        {isOverview ? t.report.axis : stepText(view.match, debrief)}
      </text>
    </svg>
  );
}
