import type { JSX } from "preact";
import { t } from "../../messages";
import { useHud } from "../context";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { MuteButton } from "../match/Header";

export function Menu(): JSX.Element {
  const { view, showDialog } = useHud();
  return (
    <Dialog title={t.menu.title}>
      <div class="menu">
        <MuteButton onClick={() => showDialog(undefined)} />
        <Button onClick={() => showDialog("help")}>{t.howTo.title}</Button>
        <Button onClick={() => showDialog("settings")}>{t.title.settings}</Button>
        {view.allowed.includes("resign") && (
          <Button onClick={() => showDialog("resign")}>{t.resign.confirm}</Button>
        )}
        {view.mission && <Button sends={{ type: "campaign" }}>{t.chart.backToChart}</Button>}
        <Button sends={{ type: "quit" }}>{t.menu.leave}</Button>
      </div>
    </Dialog>
  );
}
