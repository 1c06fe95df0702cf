import { SEATS, withSeat } from "../../engine";
import { type App, MAX_NAME_LENGTH, MOTIONS, PACES, type Settings } from "../../game";
import { memoryText } from "../../text";
import { button, element, setText } from "../dom";
import { choice } from "./choice";
import { type Dialog, dialog } from "./dialog";

export function settingsDialog(app: App): Dialog {
  const set = (settings: Partial<Settings>): void => app.send({ type: "set", settings });
  const pace = choice("Pace", PACES, (value) => set({ pace: value }));
  const sound = choice("Sound", ["on", "off"], (value) => set({ muted: value === "off" }));
  const motion = choice("Motion", MOTIONS, (value) => set({ motion: value }));
  const volume = element("input", { type: "range", min: 0, max: 100, step: 5 });
  volume.addEventListener("change", () => set({ volume: volume.valueAsNumber / 100 }));

  const names = SEATS.map((seat) => {
    const input = element("input", {
      type: "text",
      class: "line",
      maxlength: MAX_NAME_LENGTH,
      placeholder: `Player ${seat + 1}`,
      "aria-label": `Player ${seat + 1}'s name`,
    });
    input.addEventListener("change", () =>
      set({ names: withSeat(app.view().settings.names, seat, input.value.trim()) }),
    );
    return input;
  });
  const naming = element(
    "fieldset",
    {},
    element("legend", {}, "Names in your next two-player game"),
    element("div", { class: "names" }, ...names),
  );
  const learned = element("p", { "aria-live": "polite" });
  const forget = button("Erase", () => {
    app.send({ type: "forget" });
    showMemory();
  });
  const memory = element(
    "fieldset",
    {},
    element("legend", {}, "The Admiral's memory"),
    element("div", { class: "card-head" }, learned, forget),
  );
  function showMemory(): void {
    setText(learned, memoryText(app.view().memory));
    forget.hidden = app.view().memory.games === 0;
  }

  const slider = element("label", { class: "field" }, element("span", {}, "Volume"), volume);
  return dialog("Settings", [pace.node, sound.node, slider, motion.node, naming, memory], () => {
    const { settings } = app.view();
    showMemory();
    pace.show(settings.pace);
    sound.show(settings.muted ? "off" : "on");
    motion.show(settings.motion);
    volume.valueAsNumber = settings.volume * 100;
    for (const [seat, input] of names.entries()) input.value = settings.names[seat] ?? "";
  });
}
