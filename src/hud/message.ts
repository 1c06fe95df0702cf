import { botFaced, isPlacing } from "../game";
import { friendText, guidance, type Means, memoryText, refusalText } from "../text";
import { element, position, setText } from "./dom";
import type { Controls, Part } from "./part";

export interface Message extends Part {
  /** Shows a problem in place of the guidance, until the next command. */
  readonly warn: (text: string) => void;
}

export function message({ app, cursor }: Controls): Message {
  const advice = element("p", { "aria-live": "polite" });
  const warning = element("p", { role: "alert" });
  const node = element("div", { class: "panel message" }, warning, advice);
  let means: Means = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
  let stage = "";

  function render(): void {
    const { screen, match, memory, friend } = app.view();
    // Nothing said to one player may stay up for the next, and a warning never hides the result.
    const now =
      screen === "match"
        ? `${isPlacing(match) && match.active} ${match.phase === "over"} ${friend?.link.step} ${friend?.rematch}`
        : stage;
    if (now !== stage) warning.replaceChildren();
    stage = now;
    const isQuiet = screen === "title" || screen === "debrief" || warning.hasChildNodes();
    const isBeingRead =
      match.phase === "placement" && botFaced(match.players) === "admiral" && memory.habits.length > 0;
    const news = isBeingRead ? memoryText(memory) : friend && friendText(friend, match);
    advice.ariaLive = screen === "match" ? "polite" : "off";
    setText(advice, isQuiet ? "" : (news ?? guidance(match, means, cursor.get())));
  }

  function warn(text: string): void {
    render();
    // A fresh node is announced and animated again, even if it says the same.
    warning.replaceChildren(...(text ? [element("span", {}, text)] : []));
    render();
  }

  function use(next: Means): void {
    means = next;
    render();
  }

  addEventListener(
    "pointerdown",
    ({ pointerType }) => use(pointerType === "mouse" ? "mouse" : "touch"),
    true,
  );
  addEventListener(
    "keydown",
    ({ target, key }) => {
      const isInBox = target instanceof HTMLInputElement;
      if (key === "Enter") use(isInBox ? "typing" : "keys");
      else if (key.startsWith("Arrow") && !isInBox) use("keys");
    },
    true,
  );
  app.onCommand(() => warn(""));
  app.onRefusal((refusal) => warn(refusalText(refusal, app.view())));
  let was = cursor.get();
  cursor.listen((now) => {
    if ((now.hand && !was.hand) || (now.marks !== was.marks && now.marks.length > 0)) warn("");
    was = now;
    render();
  });

  return { nodes: [node], warn, render, arrange: ({ panels }) => position(node, panels.message) };
}
