import { expect, test } from "vitest";
import { echoAt, squaresOn, VARIANTS } from "../../../../src/engine";
import { calloutPlace } from "../../../../src/platform/board/calloutPlace";
import { looksOf, sidesOf } from "../../../../src/platform/board/diamonds";
import { rippleMs } from "../../../../src/platform/board/ripple";
import { watersOf } from "../../../../src/platform/board/waters";
import { centreOf, contains, gridAt } from "../../../../src/platform/layout";
import { echoVoices } from "../../../../src/platform/sound/voices";

const rules = { ...VARIANTS.classic, touching: "allowed", miss: "echo" };
const miss = (square, echo) => ({ square, answer: { kind: "miss", echo } });

test("an echo keeps its look for life, and takes over that of a spent echo before that of an open one", () => {
  const hit = { square: "J9", answer: { kind: "hit" } };
  const shots = [miss("A1", 1), miss("J10", 1), hit, miss("E5", 1), { ...hit, square: "A2" }];
  const after = (count) => looksOf(watersOf(shots.slice(0, count), [], rules), 2);
  expect([2, 3, 4, 5].map(after)).toEqual([
    [0, 1],
    [0, 1],
    [0, 1, 1],
    [0, 1, 1],
  ]);
});

test("a diamond's sides stay on the board and at the echo's distance", () => {
  expect(sidesOf("E5", 3, rules).filter(Boolean)).toHaveLength(4);
  expect(sidesOf("A1", 12, rules).filter(Boolean)).toEqual([
    [
      { x: 3, y: 10 },
      { x: 10, y: 3 },
    ],
  ]);
});

test("a callout covers no square of the diamond, and has no place if it is too large", () => {
  const grid = gridAt(rules, 0, 0, 32, 0);
  for (const square of squaresOn(rules).filter((_, i) => i % 7 === 0)) {
    const { ring } = echoAt(square, 2, [], 0, rules);
    const place = calloutPlace({ width: 240, height: 42 }, grid, square, [square, ...ring]);
    expect([square, ...ring].filter((each) => contains(place, centreOf(grid, each)))).toEqual([]);
  }
  expect(calloutPlace({ width: 300, height: 300 }, grid, "E5", ["E5"])).toBeUndefined();
});

test("the nearer the ship, the higher the ping, which sounds as the ripple stops", () => {
  const pings = Array.from({ length: 22 }, (_, i) => {
    const timeTo = (steps) => rippleMs(steps, i + 1, false) / 1000;
    return echoVoices(i + 1, timeTo).find(({ delay }) => delay === timeTo(i + 1));
  });
  for (const [i, ping] of pings.slice(1).entries()) expect(ping.from).toBeLessThan(pings[i].from);
  expect(pings.at(-1).delay).toBeLessThan(0.8);
});
