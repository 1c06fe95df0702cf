import { element } from "../dom";
import { commandList } from "../sheet";
import { type Dialog, dialog } from "./dialog";

const STEPS: readonly (readonly [string, string])[] = [
  ["Hide", "Drag five ships onto your grid. Click or tap one to turn it."],
  ["Hunt", "Take turns to fire at a square. A white peg is a miss, a red burst a hit, a cross a sunk ship."],
  ["Win", "Sink all five first. If both fleets go down in the same round, it is a draw."],
];

export function helpDialog(): Dialog {
  const steps = STEPS.map(([name, text]) => element("li", {}, element("strong", {}, name), " ", text));
  return dialog("How to play", [
    element("ol", { class: "steps" }, ...steps),
    element("h3", {}, "Keys"),
    element(
      "p",
      {},
      "Escape moves to the board, where the arrows aim and Enter fires or places. R turns the ship in hand.",
    ),
    element("h3", {}, "Or just start typing"),
    commandList(),
  ]);
}
