import "./styles/index.css";
import { isPlacing, type View } from "../game";
import type { Screen } from "../layout";
import { actions } from "./actions";
import { attract } from "./attract";
import { boards } from "./boards";
import { commandLine } from "./commandLine";
import { debrief } from "./debrief";
import { helpDialog } from "./dialogs/help";
import { menuDialog } from "./dialogs/menu";
import { question } from "./dialogs/question";
import { recordsDialog } from "./dialogs/records";
import { resignDialog } from "./dialogs/resign";
import { rulesDialog } from "./dialogs/rules";
import { settingsDialog } from "./dialogs/settings";
import { watchDialog } from "./dialogs/watch";
import { connecting } from "./friend";
import { handOver } from "./handOver";
import { header } from "./header";
import { routeKeys } from "./keys";
import { log } from "./log";
import { message } from "./message";
import type { Controls, Part } from "./part";
import type { ScreenWatch } from "./screen";
import { sheet } from "./sheet";
import { tally } from "./tally";
import { title } from "./title";
import { toast } from "./toast";

export { watchScreen } from "./screen";

export interface Hud {
  readonly warn: (text: string) => void;
}

/** Builds the page around the canvas. Parts are listed in the order that Tab visits them. */
export function mountHud(root: HTMLElement, controls: Controls, screen: ScreenWatch): Hud {
  const { app } = controls;
  const dialogs = {
    help: helpDialog(),
    settings: settingsDialog(app),
    watch: watchDialog(app),
    rules: rulesDialog(app),
    records: recordsDialog(app),
    resign: resignDialog(app),
  };
  const menu = menuDialog(app, dialogs.help, dialogs.settings, dialogs.resign);
  const [notice, text, grids] = [message(controls), sheet(controls), boards(controls)];
  const line = commandLine(controls, notice, text);
  const parts: readonly Part[] = [
    title(controls, dialogs),
    header(app, menu.open),
    grids,
    handOver(controls),
    tally(controls),
    debrief(controls),
    actions(controls, line, notice),
    notice,
    log(),
    text,
    question(app),
    connecting(controls),
    toast(app),
    attract(app, root),
  ];

  function arrange({ layout, calm }: Screen): void {
    root.dataset.form = layout.form;
    root.style.setProperty("--unit", `${layout.unit}px`);
    root.classList.toggle("calm", calm);
    for (const part of parts) part.arrange?.(layout);
  }

  function render(view: View): void {
    root.dataset.screen = view.screen;
    root.classList.toggle("placing", isPlacing(view.match));
    root.classList.toggle("last-shot", view.match.lastShot && view.screen !== "title");
    for (const part of parts) part.render(view);
  }

  root.append(
    ...parts.flatMap(({ nodes }) => nodes),
    ...[menu, ...Object.values(dialogs)].map(({ node }) => node),
  );
  routeKeys(controls, line.input, grids, text);
  screen.listen(arrange);
  app.onView(render);
  arrange(screen.get());
  render(app.view());
  return { warn: notice.warn };
}
