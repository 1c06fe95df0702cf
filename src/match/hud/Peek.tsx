import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { other } from "../../engine";
import { isTyping } from "../../platform/browser/focus";
import { Button, useNewScreen } from "../../platform/controls";
import { nameOf } from "../text";
import { t } from "../words";
import { useHud } from "./context";

/** A press shorter than this was meant as a click, and showed nothing that could be read. */
const CLICK_MS = 250;

/** Shows the fleet of the player whom it names while it is held down, and hides one that was shown another way. */
export function PeekButton(): JSX.Element {
  const { app, view, warn } = useHud();
  const pressedAt = useRef<number | undefined>(undefined);
  const isHide = view.match.peeking && pressedAt.current === undefined;

  function peek({ timeStamp }: Event): void {
    if (isHide) {
      app.signal({ type: "conceal" });
      return;
    }
    pressedAt.current = timeStamp;
    app.send({ type: "peek" });
    if (!app.view().match.peeking) pressedAt.current = undefined;
  }

  function conceal({ timeStamp }: Event): void {
    if (pressedAt.current === undefined) return;
    const wasClick = app.view().match.peeking && timeStamp - pressedAt.current < CLICK_MS;
    pressedAt.current = undefined;
    app.signal({ type: "conceal" });
    if (wasClick) warn(t.match.holdPeek);
  }

  return (
    <Button
      class="hold"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        peek(event);
      }}
      onKeyDown={(event) => {
        if (event.key !== " " && event.key !== "Enter") return;
        event.preventDefault();
        if (!event.repeat) peek(event);
      }}
      onContextMenu={(event) => event.preventDefault()}
      onPointerUp={conceal}
      onPointerCancel={conceal}
      onKeyUp={conceal}
      onBlur={conceal}
    >
      {isHide ? t.peek.hide : t.button.peek(nameOf(view.match, view.match.active))}
    </Button>
  );
}

/** Asks who is looking before a fleet is shown. Cancel has the focus, so that a second press shows nothing. */
export function PeekQuestion(): JSX.Element {
  const { match } = useHud().view;
  const name = nameOf(match, match.active);
  useNewScreen();
  return (
    <div class="question">
      <div class="card" role="alertdialog" aria-labelledby="peek-who" aria-describedby="peek-why">
        <h2 id="peek-who">{t.peek.who(name)}</h2>
        <p id="peek-why">{t.peek.why(name, nameOf(match, other(match.active)))}</p>
        <div class="buttons">
          <Button sends={{ type: "no" }} focused={!isTyping()}>
            {t.button.cancel}
          </Button>
          <Button class="primary" sends={{ type: "yes" }}>
            {t.peek.yes}
          </Button>
        </div>
      </div>
    </div>
  );
}
