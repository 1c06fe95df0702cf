import type { JSX } from "preact";
import { Button } from "../../platform/controls";
import { t } from "../words";
import { useHud } from "./context";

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
