import type { JSX } from "preact";
import { classes } from "../../../../platform/controls";
import { REFITS, type RefitName, TRAITS, type TraitName } from "../../rules";
import { REFIT_EMBLEMS, TRAIT_EMBLEMS } from "./emblems";
import "./art.css";

interface Props {
  /** Without one, it is an empty slot. */
  readonly refit?: RefitName | undefined;
  readonly lit?: boolean;
}

/** Like all of this folder's pictures, it is decoration: whoever shows it also names it. */
export function RefitEmblem({ refit, lit }: Props): JSX.Element {
  return (
    <svg
      class={classes("refit-emblem", lit && "lit", !refit && "empty")}
      data-family={refit && REFITS[refit].family}
      viewBox="-24 -24 48 48"
      aria-hidden="true"
    >
      <path class="rim" d="M0-23L20-11.5V11.5L0 23L-20 11.5V-11.5z" />
      {refit && <path d={REFIT_EMBLEMS[refit]} />}
    </svg>
  );
}

export function TraitEmblem({ trait }: { readonly trait: TraitName }): JSX.Element {
  return (
    <svg
      class={classes("trait-emblem", TRAITS[trait].isHard && "hard")}
      viewBox="-14 -14 28 28"
      aria-hidden="true"
    >
      <path d={TRAIT_EMBLEMS[trait]} />
    </svg>
  );
}
