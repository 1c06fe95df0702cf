import { expect, test } from "vitest";
import { Quality } from "../../../../src/platform/canvas/Quality";

function run(quality, seconds, frameTime) {
  for (let time = 0; time < seconds * 1000; time += frameTime) quality.record(frameTime);
  return quality.allows.particles;
}

test("effects are shed while frames run long, and come back once they don't", () => {
  const quality = new Quality();
  expect(run(quality, 3, 16.7)).toBe(1);
  expect(run(quality, 3, 33)).toBeLessThan(0.5);
  expect(run(quality, 30, 16.7)).toBe(1);
});

test("a hidden tab is not taken for a slow machine", () => {
  expect(run(new Quality(), 60, 5000)).toBe(1);
});
