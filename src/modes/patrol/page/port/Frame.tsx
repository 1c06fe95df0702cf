import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useHud } from "../../../../match/hud/context";
import { isTyping } from "../../../../platform/browser/focus";
import { isUsingKeys } from "../../../../platform/browser/pressGuard";
import { Button } from "../../../../platform/controls";
import { useArrowFocus } from "../../../../platform/controls/arrowFocus";
import type { Vessel } from "../../rules";
import { t } from "../../words";
import { VesselPicture } from "../art";
import "./frame.css";

interface Props {
  readonly class: string;
  readonly label: string;
  readonly header: ComponentChildren;
  readonly buttons: ComponentChildren;
  readonly children: ComponentChildren;
}

/** What the port and the ending share: a picture, cards that scroll, and buttons that stay in reach. */
export function Frame({ class: name, label, header, buttons, children }: Props): JSX.Element {
  const { showDialog } = useHud();
  const node = useRef<HTMLElement>(null);
  useArrowFocus(".frame-buttons");
  useLayoutEffect(() => {
    const isSigning = node.current?.contains(document.activeElement);
    if (!isSigning && !(isTyping() && isUsingKeys())) focusSail();
  }, []);
  return (
    <section ref={node} class={`patrol-frame ${name}`} aria-label={label}>
      <div class="frame-body">
        <header>{header}</header>
        <div class="frame-cards" tabIndex={0}>
          {children}
        </div>
      </div>
      <div class="frame-buttons" data-next-step>
        {buttons}
      </div>
      <Button class="frame-menu" onClick={() => showDialog("menu")}>
        {t.button.menu}
      </Button>
    </section>
  );
}

export const focusSail = (): void => document.querySelector<HTMLElement>(".frame-buttons .primary")?.focus();

/** The ship on the horizon. The sky and the sea spread from it over the whole frame. */
export function Horizon({ vessel }: { readonly vessel: Vessel }): JSX.Element {
  return (
    <div class="frame-horizon">
      <div class="frame-ship">
        <VesselPicture key={vessel} vessel={vessel} />
      </div>
    </div>
  );
}
