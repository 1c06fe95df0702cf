import { type App, PACES } from "../../game";
import { choice } from "./choice";
import { type Dialog, dialog } from "./dialog";

export function settingsDialog(app: App): Dialog {
  const pace = choice("Pace", PACES, (value) => app.send({ type: "set", settings: { pace: value } }));
  const settings = dialog("Settings", pace.node);
  return {
    ...settings,
    open() {
      pace.show(app.view().settings.pace);
      settings.open();
    },
  };
}
