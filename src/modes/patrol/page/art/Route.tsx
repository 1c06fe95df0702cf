import type { JSX } from "preact";
import { classes } from "../../../../platform/controls";
import { TUNING } from "../../rules";
import "./art.css";

const STEP = 40;
const STAR = "M0-13L3.5-4.8L12.4-4L5.7 1.9L7.6 10.5L0 6L-7.6 10.5L-5.7 1.9L-12.4-4L-3.5-4.8z";

/** The seas of a patrol, lit as far as `sea`, which counts from 1. A star is a flagship's. */
export function Route({ sea }: { readonly sea: number }): JSX.Element {
  const { seas } = TUNING;
  return (
    <svg class="patrol-route" viewBox={`${-STEP / 2} -16 ${seas.length * STEP} 32`} aria-hidden="true">
      <path d={`M0 0H${(seas.length - 1) * STEP}`} />
      <path class="reached" d={`M0 0H${(sea - 1) * STEP}`} />
      {seas.map(({ flagship }, i) => (
        <g
          key={i}
          class={classes(i < sea && "reached", i === sea - 1 && "here")}
          transform={`translate(${i * STEP})`}
        >
          {flagship ? <path d={STAR} /> : <circle r={7} />}
        </g>
      ))}
    </svg>
  );
}
