import type { JSX } from "preact";
import { isLaneWeapon } from "../../engine";
import { focusBoard } from "../../platform/browser/focus";
import { Button, Panel } from "../../platform/controls";
import { PACES } from "../../platform/settings/settings";
import { isLocal } from "../model";
import { t } from "../words";
import { useHud, useMeans } from "./context";
import { PeekButton } from "./Peek";

function SpeedButton(): JSX.Element {
  const { app, view } = useHud();
  const { pace } = view.match;
  const next = PACES[(PACES.indexOf(pace) + 1) % PACES.length] ?? pace;
  return (
    <Button
      class="speed"
      aria-label={t.button.speed(pace)}
      onClick={() => app.signal({ type: "speed", pace: next })}
    >
      {t.pace[pace]}
    </Button>
  );
}

/** The lesser buttons of a match. Hint and Peek stay put between turns, so that the row doesn't jump. */
export function ActionButtons(): JSX.Element {
  const { cursor, view, pointing, page } = useHud();
  const means = useMeans();
  const { screen, match, allowed } = view;
  const isFiring = allowed.includes("fire");
  const { armed, hand } = pointing;
  const isWatching = screen === "match" && allowed.includes("pause");

  function turnShip(): void {
    cursor.turn();
    focusBoard();
  }

  return (
    <>
      {hand && means === "keys" && (
        <Button class="primary dim" onClick={turnShip}>
          {t.button.turn}
        </Button>
      )}
      {allowed.includes("random") && <Button sends={{ type: "random" }}>{t.button.random}</Button>}
      {allowed.includes("clear") && <Button sends={{ type: "clear" }}>{t.button.clear}</Button>}
      {match.phase === "placement" && allowed.includes("sameFleet") && (
        <Button sends={{ type: "sameFleet" }}>{t.ending.sameFleet}</Button>
      )}
      {isLaneWeapon(armed?.weapon) && (
        <Button class="primary dim" onClick={cursor.turn}>
          {t.button.turn}
        </Button>
      )}
      {armed && <Button onClick={cursor.release}>{t.button.cancel}</Button>}
      {isFiring && isLocal(match.players) && !armed && (
        <Button sends={{ type: "hint" }} title={t.button.hintCost}>
          {t.button.hint}
        </Button>
      )}
      {page.ActionButtons && <page.ActionButtons />}
      {isFiring && match.seating === "two" && !armed && <PeekButton />}
      {isWatching && <Button sends={{ type: "step" }}>{t.button.step}</Button>}
      {isWatching && <SpeedButton />}
      {allowed.includes("seeResult") && <Button sends={{ type: "seeResult" }}>{t.ending.seeResult}</Button>}
      {match.phase === "over" && <Button sends={{ type: "quit" }}>{t.button.title}</Button>}
    </>
  );
}

export function Actions(): JSX.Element | null {
  const { actionsInBar, panels } = useHud().layout;
  return actionsInBar ? null : (
    <Panel class="buttons actions" area={panels.actions}>
      <ActionButtons />
    </Panel>
  );
}

/** The obvious press after a game. */
export function OnwardButton(): JSX.Element {
  const { page } = useHud();
  if (page.OnwardButton) return <page.OnwardButton />;
  return (
    <Button class="primary" sends={{ type: "rematch" }}>
      {t.button.rematch}
    </Button>
  );
}
