import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SEATS } from "../../engine";
import { MuteButton } from "../../match/hud/Header";
import { nameOf } from "../../match/text";
import { Button, Dialog } from "../../platform/controls";
import { useShell } from "../page/context";
import { t } from "../words";

function FullScreenButton(): JSX.Element {
  const { showDialog, warn } = useShell();
  function toggle(): void {
    showDialog(undefined);
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => warn(t.menu.fullScreenRefused));
  }
  return (
    <Button onClick={toggle}>
      {document.fullscreenElement ? t.menu.leaveFullScreen : t.menu.fullScreen}
    </Button>
  );
}

export function Menu(): JSX.Element {
  const { view, page, showDialog } = useShell();
  // The button stays until the menu has closed, so that the focus can be handed on from it.
  const [canLeave] = useState(view.screen !== "title");
  return (
    <Dialog title={t.button.menu}>
      <div class="menu">
        <MuteButton onClick={() => showDialog(undefined)} />
        <Button onClick={() => showDialog("help")}>{t.howTo.title}</Button>
        <Button onClick={() => showDialog("settings")}>{t.title.settings}</Button>
        {document.fullscreenEnabled && <FullScreenButton />}
        {view.allowed.includes("resign") && (
          <Button onClick={() => showDialog("resign")}>{t.resign.confirm}</Button>
        )}
        {page.MenuButtons && <page.MenuButtons />}
        {canLeave && <Button sends={{ type: "quit" }}>{t.menu.leave}</Button>}
      </div>
    </Dialog>
  );
}

/** With two people, either may be holding the screen, so each has a button with their name on it. */
export function Resign(): JSX.Element {
  const { view, showDialog } = useShell();
  const isShared = view.match.seating === "two";
  const close = (): void => showDialog(undefined);
  return (
    <Dialog title={t.resign.title}>
      <p>{isShared ? t.resign.who : t.resign.cost}</p>
      <div class={isShared ? "menu" : "buttons"}>
        <Button class="primary" onClick={close} autofocus>
          {t.resign.playOn}
        </Button>
        {(isShared ? SEATS : [SEATS[0]]).map((seat) => (
          <Button onClick={close} sends={{ type: "resign", seat }}>
            {isShared ? t.resign.confirmFor(nameOf(view.match, seat)) : t.resign.confirm}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
