import type { JSX } from "preact";
import { useId } from "preact/hooks";
import {
  type BoardSize,
  type Chart,
  chanceAt,
  columnOf,
  isHit,
  other,
  ROWS,
  rowOf,
  type Sounding,
  type Square,
  shipNamedBy,
  shipsIn,
  shotAt,
  unexplored,
} from "../../../engine";
import { boxAround, hitSince, watersOf } from "../../../platform/board/waters";
import { Land, ShipImage, SIDE } from "../../../platform/controls";
import type { Verdict } from "../../debrief/analysis";
import type { Lesson } from "../../debrief/lessons";
import { chanceTag } from "../../text";
import { t } from "../../words";
import { useHud } from "../context";

/** The room for the letters and numbers. */
const GUTTER = 46;
const BURST = "M0-24 6-11 20-15 13-2 24 7 10 10 9 24 0 14-9 24-10 10-24 7-13-2-20-15-6-11z";
const CROSS = "M-16-16 16 16M16-16-16 16";

const centredOn = (square: Square): string =>
  `translate(${(columnOf(square) + 0.5) * SIDE} ${(rowOf(square) + 0.5) * SIDE})`;

const diamondPath = (reach: number): string => `M0 ${-reach}L${reach} 0 0 ${reach} ${-reach} 0z`;

function Tag({
  verdict,
  kind,
}: {
  readonly verdict: Verdict;
  readonly kind: "taken" | "better";
}): JSX.Element {
  const [square, chance] =
    kind === "taken" ? [verdict.square, verdict.chance] : [verdict.likeliest, verdict.likeliestChance];
  const text = chanceTag(chance, verdict.exact);
  return (
    <g class={`chance-tag ${kind}`} transform={centredOn(square)}>
      <rect x={-33} y={-33} width={66} height={66} rx={9} />
      <text font-size={Math.min(27, 88 / text.length)}>{text}</text>
    </g>
  );
}

interface PingProps {
  readonly sounding: Sounding;
  readonly chart: Chart;
  readonly board: BoardSize;
}

/** As on the board: an outline, with the ship squares still to find in its corner. */
function Ping({ sounding, chart, board }: PingProps): JSX.Element {
  const { x, y, width, height } = boxAround(sounding.centre, board);
  const left = sounding.count - hitSince(sounding, chart);
  return (
    <g class={left > 0 ? "ping" : "ping empty"}>
      <rect x={x * SIDE} y={y * SIDE} width={width * SIDE} height={height * SIDE} rx={12} />
      <g transform={`translate(${(x + width - 0.2) * SIDE} ${(y + 0.2) * SIDE})`}>
        <circle r={20} />
        <text>{left}</text>
      </g>
    </g>
  );
}

/** The board with every clue that the shooter had, under the odds, with the shot and any better square. Its card says it in words. */
export function LessonPicture({ kind, verdict, chart, soundings, odds }: Lesson): JSX.Element {
  const waters = useHud().view.match.waters[other(verdict.by)];
  const [glow, edge] = [useId(), useId()];
  const { rules } = waters;
  const [width, height] = [rules.columns * SIDE, rules.rows * SIDE];
  const fleet = waters.kind === "open" ? shipsIn(waters.ships) : [];
  const wrecks = fleet.filter(({ squares }) => squares.every((square) => shotAt(chart, square)));
  const { echoes, clear } = watersOf(chart, soundings, rules);
  const open = unexplored(chart, rules).map((square) => ({ square, chance: chanceAt(odds, square, rules) }));
  const top = Math.max(...open.map(({ chance }) => chance)) || 1;
  const [columns, rows] = [t.columns.slice(0, rules.columns), ROWS.slice(0, rules.rows)];
  const lines = [
    ...columns.map((_, i) => `M${i * SIDE} 0V${height}`),
    ...rows.map((_, i) => `M0 ${i * SIDE}H${width}`),
  ];
  return (
    <div class={`lesson-picture target-${other(verdict.by)}`}>
      <svg viewBox={`${-GUTTER} ${-GUTTER} ${width + GUTTER + 8} ${height + GUTTER + 8}`} aria-hidden="true">
        <radialGradient id={glow}>
          <stop class="glow" />
          <stop class="glow" offset={1} stop-opacity={0} />
        </radialGradient>
        <clipPath id={edge}>
          <rect width={width} height={height} />
        </clipPath>
        <rect class="water" width={width} height={height} />
        {rules.land.length > 0 && (
          <g class="variant-picture">
            <Land land={rules.land} />
          </g>
        )}
        {[...new Set([...clear, ...echoes.map(({ square }) => square)])].map((square) => (
          <rect
            class="cleared"
            x={columnOf(square) * SIDE}
            y={rowOf(square) * SIDE}
            width={SIDE}
            height={SIDE}
          />
        ))}
        <path class="rules" d={lines.join("")} />
        {columns.map((letter, i) => (
          <text x={(i + 0.5) * SIDE} y={-GUTTER / 2}>
            {letter}
          </text>
        ))}
        {rows.map((number, i) => (
          <text x={-GUTTER / 2} y={(i + 0.5) * SIDE}>
            {number}
          </text>
        ))}
        {/* Ships afloat stay hidden, so as not to spoil "Try from here". */}
        {(kind === "habit" ? fleet : wrecks).map((ship) => (
          <g key={ship.id} opacity={wrecks.includes(ship) ? 0.55 : 1}>
            <ShipImage {...ship} />
          </g>
        ))}
        {open.map(
          ({ square, chance }) =>
            chance > top / 4 && (
              <circle
                transform={centredOn(square)}
                r={SIDE * 0.8}
                fill={`url(#${glow})`}
                opacity={Math.min(0.85, 0.2 + top) * (chance / top) ** 3}
              />
            ),
        )}
        <g clip-path={`url(#${edge})`}>
          {echoes.map(
            ({ square, distance, isSpent }) =>
              !isSpent && (
                <path class="diamond" transform={centredOn(square)} d={diamondPath(distance * SIDE)} />
              ),
          )}
        </g>
        {chart.map((shot) => {
          const transform = centredOn(shot.square);
          const echo = echoes.find(({ square }) => square === shot.square);
          if (echo)
            return (
              <text class={echo.isSpent ? "echo spent" : "echo"} transform={transform}>
                {echo.distance}
              </text>
            );
          if (!isHit(shot)) return <circle class="missed" transform={transform} r={8} />;
          const isWreck = wrecks.some(({ squares }) => squares.includes(shot.square));
          const named = !isWreck && shipNamedBy(shot.answer);
          return (
            <g transform={transform}>
              <path class={isWreck ? "wrecked" : "struck"} d={isWreck ? CROSS : BURST} />
              {named && <text class="named">{t.board.letter(named)}</text>}
            </g>
          );
        })}
        {soundings.map((sounding) => (
          <Ping sounding={sounding} chart={chart} board={rules} />
        ))}
        <Tag verdict={verdict} kind="taken" />
        {!isHit(verdict) && <Tag verdict={verdict} kind="better" />}
      </svg>
    </div>
  );
}
