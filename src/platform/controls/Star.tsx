import type { JSX } from "preact";
import { classes } from "./Panel";

export const STAR_PATH =
  "M0 -10 2.8 -3.5 9.8 -2.9 4.5 1.8 6.1 8.7 0 5 -6.1 8.7 -4.5 1.8 -9.8 -2.9 -2.8 -3.5Z";

interface Props {
  readonly isWon: boolean;
  /** Its turn among the stars that are being stamped, if it is one. */
  readonly stamp?: number | undefined;
}

/** Filled once it is won. It is decoration: whoever shows it also says it in words. */
export function Star({ isWon, stamp }: Props): JSX.Element {
  return (
    <svg class="star" viewBox="-11 -11.5 22 22" aria-hidden="true">
      <path d={STAR_PATH} />
      {isWon && (
        <path
          class={classes("won", stamp !== undefined && "stamped")}
          style={{ "--turn": stamp }}
          d={STAR_PATH}
        />
      )}
    </svg>
  );
}
