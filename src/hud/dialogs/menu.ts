import { type App, isPlacing } from "../../game";
import { button, element } from "../dom";
import { type Dialog, dialog } from "./dialog";

export function menuDialog(app: App, help: Dialog, settings: Dialog): Dialog {
  const item = (label: string, action: () => void): HTMLButtonElement =>
    button(label, () => {
      menu.close();
      action();
    });
  const resign = item("Resign", () => app.send({ type: "resign" }));
  const items = [
    item("How to play", help.open),
    item("Settings", settings.open),
    resign,
    item("Leave to title", () => app.send({ type: "quit" })),
  ];
  const menu = dialog("Menu", element("div", { class: "menu" }, ...items));
  return {
    ...menu,
    open() {
      const { match } = app.view();
      resign.hidden = match.mode === "watch" || isPlacing(match) || match.result !== undefined;
      menu.open();
    },
  };
}
