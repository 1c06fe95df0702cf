import type { JSX } from "preact";
import { classes, Star } from "../../../../platform/controls";
import type { Result, SeaResult } from "../../result";
import { t } from "../../words";
import { rivalName } from "./rival";

/** A dot for each miss and a ring for each one to spare, with a stroke at par. */
function Misses({ misses, par }: SeaResult): JSX.Element {
  const label = t.patrolEnding.misses(misses, par);
  return (
    <span class="final-misses" role="img" aria-label={label} title={label}>
      {Array.from({ length: Math.max(misses, par) }, (_, i) => (
        <i key={i} class={classes(i >= misses && "spare", i >= par && "over", i === par - 1 && "par")} />
      ))}
    </span>
  );
}

function Plots({ rightPlots, wrongPlots }: SeaResult): JSX.Element {
  const label = t.patrolEnding.plots(rightPlots, wrongPlots);
  return (
    <span class="final-plots" role="img" aria-label={label} title={label}>
      {rightPlots > 0 && <Star isWon />}
      {rightPlots > 1 && rightPlots}
      {wrongPlots > 0 && <b>✗{wrongPlots > 1 && wrongPlots}</b>}
    </span>
  );
}

/** The run sea by sea, beside the friend's if it was a race. */
export function Seas({ result: { seas, rival } }: { readonly result: Result }): JSX.Element {
  const { heads } = t.patrolEnding;
  const rows = Array.from({ length: Math.max(seas.length, rival?.scores.length ?? 0) }, (_, i) => ({
    sea: seas[i],
    theirs: rival?.scores[i],
  }));
  return (
    <table class="final-seas" aria-label={t.patrolEnding.seas}>
      <tbody>
        <tr>
          {Object.values(heads).map((head) => (
            <th scope="col">{head}</th>
          ))}
          {rival && (
            <th scope="col">
              <bdi>{rivalName(rival)}</bdi>
            </th>
          )}
        </tr>
        {rows.map(({ sea, theirs }, i) => (
          <tr key={i} class={classes(sea?.isCleared === false && "sunk")} style={{ "--order": i }}>
            <th scope="row">{i + 1}</th>
            <td>{sea && <Misses {...sea} />}</td>
            <td>{sea && <Plots {...sea} />}</td>
            <td class={classes(rival && sea && sea.score > (theirs ?? rival.scores.at(-1) ?? 0) && "leads")}>
              {sea && t.number(sea.score)}
            </td>
            {rival && <td>{theirs !== undefined && t.number(theirs)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
