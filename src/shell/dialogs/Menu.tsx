import type { JSX } from "preact";
import { MuteButton } from "../../match/hud/Header";
import { Button, Dialog } from "../../platform/controls";
import { useShell } from "../page/context";
import { t } from "../words";

export function Menu(): JSX.Element {
  const { view, page, showDialog } = useShell();
  return (
    <Dialog title={t.button.menu}>
      <div class="menu">
        <MuteButton onClick={() => showDialog(undefined)} />
        <Button onClick={() => showDialog("help")}>{t.howTo.title}</Button>
        <Button onClick={() => showDialog("settings")}>{t.title.settings}</Button>
        {view.allowed.includes("resign") && (
          <Button onClick={() => showDialog("resign")}>{t.resign.confirm}</Button>
        )}
        {page.MenuButtons && <page.MenuButtons />}
        <Button sends={{ type: "quit" }}>{t.menu.leave}</Button>
      </div>
    </Dialog>
  );
}
