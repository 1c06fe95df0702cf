import "./styles/index.css";
import { render } from "preact";
import { watchPresence } from "./browser/presence";
import { guardPresses } from "./browser/pressGuard";
import { Hud, type HudProps } from "./Hud";

export { followHistory, gameInHistory } from "./browser/history";
export { showFirstLanguage } from "./browser/language";
export { watchScreen } from "./browser/screen";

export function mountHud(parent: HTMLElement, props: HudProps): void {
  guardPresses();
  watchPresence(props.app);
  render(<Hud {...props} />, parent);
}
