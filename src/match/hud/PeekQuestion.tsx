import type { JSX } from "preact";
import { other } from "../../engine";
import { isTyping } from "../../platform/browser/focus";
import { Button, useNewScreen } from "../../platform/controls";
import { nameOf } from "../text";
import { t } from "../words";
import { useHud } from "./context";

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
