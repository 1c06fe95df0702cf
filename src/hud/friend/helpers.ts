import type { App } from "../../game";
import { readHelpers } from "../../text";
import { element } from "../dom";

const USUAL = "stun:stun.l.google.com:19302";

export interface HelperChoice {
  readonly node: HTMLElement;
  readonly isOn: () => boolean;
}

/** The one way in which the game ever contacts anyone but the friend. It is off until ticked. */
export function helperChoice(app: App, warn: (text: string) => void): HelperChoice {
  const tick = element("input", { type: "checkbox" });
  const list = element(
    "textarea",
    { class: "line", rows: 2, spellcheck: "false", "aria-label": "STUN or TURN servers" },
    USUAL,
  );

  function apply(): void {
    const helpers = tick.checked ? readHelpers(list.value) : ({ ok: true, value: [] } as const);
    if (helpers.ok) app.send({ type: "useHelpers", helpers: helpers.value });
    else warn(helpers.refusal);
  }
  tick.addEventListener("change", apply);
  list.addEventListener("change", () => tick.checked && apply());

  const node = element(
    "details",
    {},
    element("summary", {}, "Not on the same network?"),
    element(
      "p",
      { class: "note" },
      "These servers help you find each other. They learn your IP address and when you play. A TURN server also relays the game, encrypted, and learns your friend's address. One a line: stun:host:port, or turn:host:port user password.",
    ),
    list,
    element("label", {}, tick, " Across the internet, using these servers"),
  );
  return { node, isOn: () => tick.checked };
}
