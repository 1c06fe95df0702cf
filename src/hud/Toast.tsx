import type { JSX } from "preact";
import { noticeText, t } from "../messages";
import { useHud } from "./context";
import { Button } from "./controls/Button";
import { ExportButton } from "./dialogs/Backup";
import { useNewScreen } from "./hooks";

/** Shows notices over the header, one at a time, until each is dismissed. */
export function Toast(): JSX.Element {
  const { app, view } = useHud();
  const { notice } = view;
  useNewScreen(notice);
  return (
    <div aria-live="assertive">
      {notice && (
        <div class="toast">
          <p>{noticeText(notice)}</p>
          {notice.kind === "memoryErased" && <Button sends={{ type: "undo" }}>{t.button.undo}</Button>}
          {notice.kind === "mayBeErased" && <ExportButton />}
          <Button onClick={() => app.signal({ type: "dismiss" })}>{t.button.ok}</Button>
        </div>
      )}
    </div>
  );
}
