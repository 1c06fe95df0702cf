import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Category } from "../../match/model";
import { aimsIn } from "../../match/records/aims";
import { useShell } from "../page/context";
import { t } from "../words";
import "./aimPlot.css";

/** The share of the plot's height that is left free at each end. */
const MARGIN = 0.12;

const inset = (share: number): string => `${100 * (MARGIN + (1 - 2 * MARGIN) * share)}%`;

function Plot({ aims }: { readonly aims: readonly number[] }): JSX.Element {
  const floor = Math.min(0.8, Math.floor(5 * Math.min(...aims)) / 5);
  const heightOf = (aim: number): string => inset((1 - aim) / (1 - floor));
  const points = aims.map((aim, i) => ({
    x: `${16 + (80 * (i + 0.5)) / aims.length}%`,
    y: heightOf(aim),
  }));
  return (
    <svg class="aim-plot" role="img" aria-label={`${t.records.aim}: ${aims.map(percentOf).join(", ")}`}>
      {[floor, (floor + 1) / 2, 1].map((level) => (
        <>
          <line class="level" x1="16%" x2="96%" y1={heightOf(level)} y2={heightOf(level)} />
          <text x="14%" y={heightOf(level)}>
            {percentOf(level)}
          </text>
        </>
      ))}
      {points.map(({ x, y }, i) => (
        <>
          <line x1={x} y1={y} x2={points[i + 1]?.x ?? x} y2={points[i + 1]?.y ?? y} />
          <circle cx={x} cy={y} r={i === aims.length - 1 ? "0.35em" : "0.22em"} />
        </>
      ))}
    </svg>
  );
}

const percentOf = (aim: number): string => t.lessons.chance(Math.round(100 * aim));

/** The player's aim in their last games of one kind, which fills in as each is measured. */
export function AimPlot({ category }: { readonly category: Category }): JSX.Element | null {
  const { app, view } = useShell();
  useEffect(() => {
    const running = new AbortController();
    void app.measureAims(category, running.signal);
    return () => running.abort();
  }, [app, category]);
  const aims = aimsIn(view.records, category);
  const latest = aims.at(-1);
  if (latest === undefined) return null;
  return (
    <>
      <h3>{t.records.aim}</h3>
      <Plot aims={aims} />
      <p class="note">{t.records.aimNote(percentOf(latest))}</p>
    </>
  );
}
