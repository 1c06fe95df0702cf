import type { JSX } from "preact";
import { Button, UpdateButton, useNewScreen } from "../../platform/controls";
import { noticeText } from "../../platform/noticeText";
import { ExportButton } from "../dialogs/Backup";
import { t } from "../words";
import { useShell } from "./context";

/** Shows notices over the header, one at a time, until each is dismissed. */
export function Toast(): JSX.Element {
  const { app, view } = useShell();
  const { notice } = view;
  useNewScreen(notice);
  return (
    <div aria-live="assertive">
      {notice && (
        <div class="toast">
          <p>{noticeText(notice)}</p>
          {notice.kind === "memoryErased" && <Button sends={{ type: "undo" }}>{t.button.undo}</Button>}
          {(notice.kind === "outOfDate" || ("cause" in notice && notice.cause === "newer")) && (
            <UpdateButton />
          )}
          {notice.kind === "mayBeErased" && <ExportButton />}
          <Button onClick={() => app.signal({ type: "dismiss" })}>{t.button.ok}</Button>
        </div>
      )}
    </div>
  );
}
