import type { JSX } from "preact";
import type { Entry } from "../../modes/mode";
import { Button } from "../../platform/controls";
import { useShell } from "../page/context";
import type { AppView } from "../view";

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
