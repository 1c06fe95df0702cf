import type { JSX } from "preact";
import { isUpdateReady, onUpdateChange, update } from "../../platform/browser/updates";
import { Button, useCurrent } from "../../platform/controls";
import { t } from "../words";

interface Props {
  /** Whether a link has just been refused, and is to be opened again afterwards. */
  readonly retriesLink?: boolean;
  /** Whether a newer build is known to exist, though none waits here. */
  readonly isNeeded?: boolean;
}

/** Shown while there is a newer build to change to. */
export function UpdateButton({ retriesLink = false, isNeeded = false }: Props): JSX.Element | undefined {
  const isReady = useCurrent(isUpdateReady, onUpdateChange);
  return isReady || isNeeded ? (
    <Button class="update" onClick={() => update(retriesLink)}>
      {t.titleScreen.update}
    </Button>
  ) : undefined;
}
