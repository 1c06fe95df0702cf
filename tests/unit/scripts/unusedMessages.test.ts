import { expect, test } from "vitest";
import { unusedMessages } from "../../../scripts/unusedMessages";

const CATALOGUE = { title: "Title", button: { fire: () => "Fire", undo: "Undo" }, tips: ["One", "Two"] };
const ALL = ["t.title", "t.button.fire", "t.button.undo", "t.tips"];

test.each([
  ["import { t } from './messages';", []],
  ["show(t.title.length, t.button.fire(), ...t.tips);", ["t.title", "t.button.fire", "t.tips"]],
  ["show(t.button\n  .undo);", ["t.button.undo"]],
  ["show(shot.title, other.t.title, t.titles);", []],
  ["type Name = keyof typeof t.button;", []],
  ["show(t.button);", ["t.button.fire", "t.button.undo"]],
  ['const names = ["undo"]; show(t.button[names[0]]);', ["t.button.undo"]],
  ["const words = t.button; show(words.undo);", ["t.button.undo"]],
  ["const { button: words, tips } = t; show(words.fire());", ["t.button.fire"]],
  ["function a() {\n  const words = t.button;\n}\nshow(words.undo);", []],
])("%j reads %j, and the rest is unused", (code, read) => {
  expect(unusedMessages("t", CATALOGUE, [code])).toEqual(ALL.filter((entry) => !read.includes(entry)));
});
