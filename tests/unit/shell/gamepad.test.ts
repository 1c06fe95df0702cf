import { expect, test } from "vitest";
import { createCursor } from "../../../src/match/cursor";
import { rect } from "../../../src/platform/layout";
import { toward } from "../../../src/platform/layout/toward";
import { REPEAT_MS, readPads } from "../../../src/shell/browser/gamepad/presses";
import { spell } from "../../../src/shell/browser/gamepad/spelling";
import { table } from "../../support/table";

const pad = (down = [], axes = [0, 0]) => ({
  axes,
  buttons: Array.from({ length: 18 }, (_, i) => ({ pressed: down.includes(i) })),
});

/** What each moment's pads press. A repeat is marked with a plus. */
function pressed(...moments) {
  let held = new Map();
  return moments.map(([time, ...pads]) => {
    const now = readPads(pads, held, time);
    held = now.held;
    return now.presses.map(({ button, repeat }) => button + (repeat ? "+" : "")).join(" ");
  });
}

test("the standard mapping names every button, and any other still counts as a press", () => {
  const names = pressed(...Array.from({ length: 18 }, (_, i) => [i, pad([i])])).join(",");
  expect(names).toBe("A,B,X,Y,LB,RB,LT,RT,Back,Start,Other,,Up,Down,Left,Right,Other,");
});

test("a held direction repeats after a pause, and a held A never does", () => {
  const { first, next } = REPEAT_MS;
  const times = [0, first - 1, first, first + next - 1, first + next];
  expect(pressed(...times.map((time) => [time, pad([0, 15])]))).toEqual([
    "A Right",
    "",
    "Right+",
    "",
    "Right+",
  ]);
});

test("a stick has a dead zone, goes one way at a time, and does not chatter at the rim", () => {
  const leans = [
    [0.3, -0.5],
    [0.6, 0.58],
    [0.5, 0.6],
    [0.6, 0],
    [0.1, 0],
    [-0.2, -0.9],
  ];
  expect(pressed(...leans.map((axes, i) => [i, pad([], axes)]))).toEqual(["", "Right", "", "", "", "Up"]);
});

test("two pads press as one, and unplugging lets go", () => {
  expect(pressed([0, pad([0]), pad([0, 1])], [1], [2, pad([0])])).toEqual(["A B", "", "A"]);
});

test("the focus goes to what is in line before what is merely near", () => {
  const areas = { inLine: rect(200, 0, 50, 20), near: rect(60, 80, 50, 20), behind: rect(-90, 0, 50, 20) };
  const from = (heading) => toward(heading, rect(0, 0, 50, 20), Object.keys(areas), (name) => areas[name]);
  expect(["Right", "Left", "Down", "Up"].map(from)).toEqual([["inLine", "near"], ["behind"], ["near"], []]);
});

test.each([
  ["A Up A Down A", "en", "B9A"],
  ["Up Up A A Left Left Up", "en", "CAA"],
  ["A A B Up", "en", "B"],
  ["A Up", "ru", "Б"],
  ["A A A A", "en", undefined],
  ["B", "en", undefined],
])("%s in %s spells %s", (buttons, language, text) => {
  const spelt = buttons.split(" ").reduce((so, button) => spell(so, button, language), { text: "", at: 0 });
  expect(spelt?.text).toBe(text);
});

test("a ship that keys or a pad could not place stays in hand", async () => {
  const game = table();
  await game.say("play cadet", "place carrier A1 across");
  const cursor = createCursor(game.app);
  cursor.point("A1");
  cursor.lift("cruiser");
  cursor.tryDrop();
  expect([game.refusals.length, cursor.get().hand?.ship]).toEqual([1, "cruiser"]);
  cursor.point("A2");
  cursor.tryDrop();
  expect([game.refusals.length, cursor.get().hand]).toEqual([1, undefined]);
});
