import { expect, test } from "vitest";
import { trimPhaser } from "../../../scripts/build/trimPhaser";

const build = {
  error(message) {
    throw new Error(message);
  },
};
const transform = (plugin, code) => plugin.transform.handler.call(build, code, "phaser/src/phaser-core.js");

test("a pattern that matches nothing fails the build, by name", () => {
  const plugin = trimPhaser();
  expect(transform(plugin, "if (typeof WEBGL_RENDERER) require('./loader/File')")).toBe(
    "if (true) undefined",
  );
  expect(() => plugin.buildEnd.call(build)).toThrow(/sprite.*CANVAS_RENDERER/);
  expect(() => plugin.buildEnd.call(build)).not.toThrow(/loader|WEBGL_RENDERER/);
});

test("a build flag that is not known fails the build", () => {
  expect(() => transform(trimPhaser(), "if (typeof WEBGPU_RENDERER) {}")).toThrow("WEBGPU_RENDERER");
});
