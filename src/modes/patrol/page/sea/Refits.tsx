import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useHud } from "../../../../match/hud/context";
import { Button, classes, Panel, useWindowEvent } from "../../../../platform/controls";
import { REFITS, type RefitName } from "../../rules/refits";
import { traitHiding } from "../../rules/sea";
import { SLOTS } from "../../rules/tuning";
import { t } from "../../words";
import { RefitEmblem } from "../art/Emblem";
import { seaPanels } from "../layout";
import { usePatrol } from "./context";

/** Where there is room only for emblems, a sentence shows while its emblem is tapped, focused or under the mouse. */
export function Refits(): JSX.Element {
  const { tuning, shown } = usePatrol().run;
  const { refits, log } = shown.sea;
  const [open, setOpen] = useState<RefitName>();
  useWindowEvent("pointerdown", ({ target }) => {
    if (!(target instanceof Element && target.closest(".sea-refits"))) setOpen(undefined);
  });
  useWindowEvent("keydown", () => setOpen(undefined));
  return (
    <Panel class="sea-refits" area={seaPanels(useHud().layout).refits}>
      <h2>{t.atSea.refits}</h2>
      <ul>
        {refits.map((refit) => {
          const { name, text } = t.names.refit[refit];
          const acted = log.findLastIndex((entry) => entry.acted.includes(refit));
          const isJammed = REFITS[refit].instrument && traitHiding(shown.sea, "instruments");
          return (
            <li class={classes(open === refit && "open", isJammed && "jammed")}>
              <Button
                class="unframed"
                aria-label={name}
                aria-describedby={`refit-${refit}`}
                onClick={() => setOpen(open === refit ? undefined : refit)}
              >
                <span key={acted} class={classes(acted >= 0 && "acted")}>
                  <RefitEmblem refit={refit} lit={acted >= 0 && acted === log.length - 1} />
                </span>
              </Button>
              <p class="sea-refit-text" id={`refit-${refit}`}>
                <b class="sea-refit-name">{isJammed ? `${name} · ${t.atSea.jammed}` : name}</b>{" "}
                {text(tuning.refits[refit] ?? 0)}
              </p>
            </li>
          );
        })}
        {Array.from({ length: SLOTS - refits.length }, () => (
          <li>
            <RefitEmblem />
            <span class="unseen">{t.atSea.emptySlot}</span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
