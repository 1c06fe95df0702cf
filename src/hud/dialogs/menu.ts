import { type App, isPlacing } from "../../game";
import { button, element } from "../dom";
import { type Dialog, dialog } from "./dialog";

export function menuDialog(app: App, help: Dialog, settings: Dialog, resignation: Dialog): Dialog {
  const item = (label: string, action: () => void): HTMLButtonElement =>
    button(label, () => {
      menu.close();
      action();
    });
  const resign = item("Resign", resignation.open);
  const mute = item("Mute", () => app.send({ type: "set", settings: { muted: !app.view().settings.muted } }));
  const items = [
    mute,
    item("How to play", help.open),
    item("Settings", settings.open),
    resign,
    item("Leave to title", () => app.send({ type: "quit" })),
  ];
  const menu = dialog("Menu", [element("div", { class: "menu" }, ...items)], () => {
    const {
      match,
      settings: { muted },
    } = app.view();
    mute.textContent = muted ? "Unmute" : "Mute";
    resign.hidden = match.mode === "watch" || isPlacing(match) || ["over", "debrief"].includes(match.phase);
  });
  return menu;
}
