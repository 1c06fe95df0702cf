import type { App } from "../../game";
import { button, element } from "../dom";
import { type Dialog, dialog } from "./dialog";

export function resignDialog(app: App): Dialog {
  const keep = button("Play on", () => question.close(), { class: "primary" });
  const resign = button("Resign", () => {
    question.close();
    app.send({ type: "resign" });
  });
  const question = dialog("Resign?", [
    element("p", {}, "The game ends now, and counts as a loss."),
    element("div", { class: "buttons" }, keep, resign),
  ]);
  return question;
}
