import type { JSX } from "preact";
import { other } from "../../engine";
import { isTyping } from "../../platform/browser/focus";
import { Button } from "../../platform/controls";
import { nameOf } from "../text";
import { t } from "../words";
import { useHud } from "./context";

/** The screen between two people's placements. */
export function HandOver(): JSX.Element {
  const { match } = useHud().view;
  const name = nameOf(match, match.active);
  return (
    <div class="hand-over">
      <h2>{t.match.takeOver(name)}</h2>
      <p>{t.match.lookAway(nameOf(match, other(match.active)), name)}</p>
      <Button class="primary" sends={{ type: "continue" }} focused={!isTyping()}>
        {t.button.continue}
      </Button>
    </div>
  );
}

/** Crosses the screen between two people's turns. The status says the same to a screen reader. */
export function TurnBanner(): JSX.Element {
  const { match } = useHud().view;
  return (
    <div class="turn-banner" aria-hidden="true">
      {t.match.nextToFire}
      <b>{nameOf(match, match.active)}</b>
    </div>
  );
}
