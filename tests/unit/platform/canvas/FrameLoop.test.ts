import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FrameLoop, IDLE_RATES } from "../../../../src/platform/canvas/FrameLoop";

const REFRESH = 1000 / 60;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("requestAnimationFrame", (step) =>
    setTimeout(() => step(performance.now()), Math.ceil(REFRESH - (performance.now() % REFRESH))),
  );
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function start(rate, calm = false) {
  const state = { isAnimating: false };
  const frames = [];
  const loop = new FrameLoop({
    draw: (time, elapsed, gap) => frames.push({ time, elapsed, gap }),
    isAnimating: () => state.isAnimating,
    isCalm: () => calm,
    idleRate: () => rate,
  });
  loop.wake();
  function during(ms) {
    vi.advanceTimersByTime(ms);
    return frames.splice(0);
  }
  return { loop, state, during };
}

test("still scenery slows to a stop within three seconds, and then nothing is even scheduled", () => {
  const { during } = start(IDLE_RATES.still);
  expect(during(2010)).toHaveLength(120);
  const steps = during(990).map(({ elapsed }) => elapsed);
  expect(steps[0]).toBeGreaterThan(15);
  expect(steps.at(-1)).toBeLessThan(1);
  expect(vi.getTimerCount()).toBe(0);
});

test("after a rest the next frame is drawn, and the scenery goes on from where it stood", () => {
  const { loop, during } = start(IDLE_RATES.still);
  const last = during(60_000).at(-1);
  loop.wake();
  const [first] = during(17);
  expect(first.time - last.time).toBeLessThanOrEqual(120);
  expect(first.gap).toBeUndefined();
});

test.each([IDLE_RATES.board, IDLE_RATES.seascape])(
  "waiting scenery keeps its speed at %i frames a second, which are not taken for slow ones",
  (rate) => {
    const { loop, during } = start(rate);
    during(3000);
    const frames = during(1000);
    expect(frames).toHaveLength(rate);
    expect(frames.reduce((sum, { elapsed }) => sum + elapsed, 0)).toBeCloseTo(1000, -1);
    expect(frames.filter(({ gap }) => gap !== undefined)).toEqual([]);
    loop.wake();
    expect(during(1000)).toHaveLength(60);
  },
);

test("with reduced motion a change costs one frame, and an animation is drawn to its end", () => {
  const { loop, state, during } = start(IDLE_RATES.board, true);
  expect(during(5000)).toHaveLength(1);
  state.isAnimating = true;
  loop.wake();
  expect(during(5000)).toHaveLength(300);
  state.isAnimating = false;
  expect(during(5000)).toHaveLength(1);
});

test("many inputs cost one frame, and a stopped loop draws none", () => {
  const { loop, during } = start(IDLE_RATES.board);
  for (let input = 0; input < 10; input++) loop.wake();
  expect(during(17)).toHaveLength(1);
  loop.stop();
  loop.wake();
  expect(during(1000)).toEqual([]);
});
