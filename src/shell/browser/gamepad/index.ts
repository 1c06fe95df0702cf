import { isUsingPad, setUsingPad } from "../../../platform/browser/padUse";
import { type Controlled, keepFocus, obey, sendKey } from "./actions";
import { type Held, type PadState, readPads } from "./presses";

/** By the clock and not by frames, so that slow drawing loses no press. */
const POLL_MS = 16;

let isPolling = false;

const connected = (): readonly PadState[] =>
  navigator.getGamepads().flatMap((pad) => (pad?.connected && pad.mapping === "standard" ? pad : []));

/** Obeys every standard gamepad, until the last is unplugged. */
export function pollPads(state: Controlled): void {
  if (isPolling) return;
  isPolling = true;
  const polling = new AbortController();
  for (const type of ["keydown", "pointerdown"])
    addEventListener(type, ({ isTrusted }) => isTrusted && setUsingPad(false), {
      capture: true,
      signal: polling.signal,
    });

  // A browser shows a pad to the page at its first press. That press only ends the demo and takes the focus.
  let held: Held = readPads(connected(), new Map(), performance.now()).held;
  if (held.size > 0) setUsingPad(true);
  sendKey("Unidentified");

  function poll(): void {
    const pads = connected();
    isPolling = pads.length > 0;
    const now = readPads(document.hidden ? [] : pads, held, performance.now());
    if (held.has("A") && !now.held.has("A")) sendKey("Enter", false, "keyup");
    held = now.held;
    for (const press of now.presses) {
      setUsingPad(true);
      obey(press, state);
    }
    if (!isPolling) {
      clearInterval(timer);
      polling.abort();
      setUsingPad(false);
    } else if (isUsingPad() && now.presses.length === 0) keepFocus(state);
  }
  const timer = setInterval(poll, POLL_MS);
}
