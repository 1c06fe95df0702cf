import type { JSX } from "preact";
import { classes } from "../../../../platform/controls";
import "./art.css";

interface Props {
  readonly hull: number;
  readonly most: number;
  /** How many of the last full bars to mark as at stake, or as just repaired. */
  readonly atRisk?: number;
  readonly gained?: number;
}

export function HullGauge({ hull, most, atRisk = 0, gained = 0 }: Props): JSX.Element {
  return (
    <span class="hull-bars" aria-hidden="true">
      {Array.from({ length: most }, (_, i) => (
        <i
          key={i}
          class={
            i < hull ? classes("full", i >= hull - atRisk && "at-risk", i >= hull - gained && "gained") : ""
          }
          style={{ "--order": i - hull + gained }}
        />
      ))}
    </span>
  );
}
