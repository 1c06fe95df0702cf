import type { JSX } from "preact";
import type { Entry } from "../../modes/mode";
import { Button } from "../../platform/controls";
import { useShell } from "../page/context";
import type { AppView } from "../view";
import { t } from "../words";

/** The rest are under Friends. */
const MOST_ON_TITLE = 2;

export const waitingIn = ({ entries }: AppView): NonNullable<Entry["waiting"]> =>
  entries.flatMap(({ waiting = [] }) => waiting);

export function LatestWaiting(): JSX.Element {
  const latest = waitingIn(useShell().view).slice(0, MOST_ON_TITLE);
  return (
    <>
      {latest.map(({ label, opening }) => (
        <Button class="waiting" sends={{ type: "open", ...opening }}>
          {label}
        </Button>
      ))}
    </>
  );
}

export function AllWaiting(): JSX.Element | null {
  const { app, view } = useShell();
  const words = t.titleScreen.friends;
  if (waitingIn(view).length === 0) return null;
  function drop(remove: () => void): void {
    remove();
    app.signal({ type: "documentChanged" });
  }
  return (
    <section class="menu" aria-label={words.waiting}>
      <h3>{words.waiting}</h3>
      {waitingIn(view).map(({ label, opening, remove }) => (
        <div class="waiting-row">
          <Button class="past" sends={{ type: "open", ...opening }}>
            {label}
          </Button>
          <Button aria-label={words.removeEntry(label)} onClick={() => drop(remove)}>
            {words.remove}
          </Button>
        </div>
      ))}
    </section>
  );
}
