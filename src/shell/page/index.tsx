import "../styles/index.css";
import { render } from "preact";
import { guardPresses } from "../../platform/browser/pressGuard";
import { watchPresence } from "../browser/presence";
import { Hud, type HudProps } from "./Hud";

export function mountHud(parent: HTMLElement, props: HudProps): void {
  guardPresses();
  watchPresence(props.app);
  render(<Hud {...props} />, parent);
}
