import { columnOf, rowOf } from "../../src/engine";

const BUTTONS = "A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right".split(" ");

/** Stands in for a gamepad. Each poll takes the next of the states that wait, so no press is too short or too long. */
function standIn() {
  const pad = { waiting: [], rumbles: 0, isConnected: false };
  const vibrationActuator = { playEffect: async () => (pad.rumbles += 1) };
  let state = null;
  window.pad = pad;
  navigator.getGamepads = () => {
    // Rumbling asks for the pads as well, in the same task as the poll.
    if (!state) {
      state = pad.waiting.shift() ?? {};
      queueMicrotask(() => {
        state.done?.();
        state = null;
      });
    }
    const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === state.down }));
    return [
      pad.isConnected
        ? { connected: true, mapping: "standard", axes: [0, 0], buttons, vibrationActuator }
        : null,
    ];
  };
}

/** Call it before the page is opened. */
export async function padAt(page) {
  await page.addInitScript(standIn);
  const press = (...names) =>
    page.evaluate(
      (downs) =>
        new Promise((done) => window.pad.waiting.push(...downs.flatMap((down) => [{ down }, {}]), { done })),
      names.map((name) => BUTTONS.indexOf(name)),
    );
  return {
    press,
    /** As in a browser, it takes a press to show the pad to the page. */
    async plugIn() {
      await page.evaluate(() => {
        Object.assign(window.pad, { isConnected: true, waiting: [{ down: 0 }, {}] });
        dispatchEvent(new Event("gamepadconnected"));
      });
      await press();
    },
    unplug: () => page.evaluate(() => Object.assign(window.pad, { isConnected: false })),
    rumbles: () => page.evaluate(() => window.pad.rumbles),
    /** Steps from the focused square to another, and then presses these. */
    async goTo(square, ...names) {
      const from = await page.evaluate(() => document.activeElement.id.split("-").at(-1));
      const steps = (count, less, more) => Array(Math.abs(count)).fill(count < 0 ? less : more);
      await press(
        ...steps(columnOf(square) - columnOf(from), "Left", "Right"),
        ...steps(rowOf(square) - rowOf(from), "Up", "Down"),
        ...names,
      );
    },
  };
}
