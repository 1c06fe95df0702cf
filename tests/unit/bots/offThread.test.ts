import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { botService } from "../../../src/bots";
import { botServiceOffThread } from "../../../src/bots/offThread";
import { CLASSIC } from "../../../src/engine";

const AIM = { bot: "admiral", seed: 1, rules: CLASSIC, chart: [], memory: [], shots: 1 };

/** Puts in a Worker that does `behave` with each job, and gives the list of those started. */
function workersThat(behave) {
  const started = [];
  vi.stubGlobal(
    "Worker",
    class extends EventTarget {
      terminate = vi.fn();
      constructor() {
        super();
        started.push(this);
      }
      postMessage() {
        behave(this, started.length);
      }
    },
  );
  return started;
}

async function settled(promise) {
  await vi.runAllTimersAsync();
  return promise;
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});
afterEach(() => vi.useRealTimers().unstubAllGlobals());

test.each([
  ["fails", (worker) => worker.dispatchEvent(new Event("error"))],
  ["sends something unreadable", (worker) => worker.dispatchEvent(new Event("messageerror"))],
])("when every worker %s, each move is the same, and only two workers are tried", async (_, behave) => {
  const started = workersThat(behave);
  const bots = botServiceOffThread();
  for (let move = 0; move < 3; move++)
    expect(await settled(bots.aim(AIM))).toEqual(await botService.aim(AIM));
  expect(started.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 1]);
});

test("a job that times out is not run again on the page: the Captain moves, and odds are refused", async () => {
  const started = workersThat(() => {});
  const bots = botServiceOffThread();
  const asCaptain = { ...AIM, bot: "captain" };
  for (let move = 0; move < 3; move++)
    expect(await settled(bots.aim(AIM))).toEqual(await botService.aim(asCaptain));
  expect(started).toHaveLength(3);
  expect(await settled(bots.hide(AIM))).toEqual(await botService.hide(asCaptain));
  const odds = bots.odds({ chart: [], rules: CLASSIC }).catch(({ message }) => message);
  expect(await settled(odds)).toBe("The worker did not answer.");
});

test("a worker that died is replaced, and one that answers is kept", async () => {
  const started = workersThat(
    (worker, number) => number > 1 && worker.dispatchEvent(new MessageEvent("message", { data: ["J10"] })),
  );
  const bots = botServiceOffThread();
  await settled(bots.aim(AIM));
  for (let move = 0; move < 2; move++) expect(await settled(bots.aim(AIM))).toEqual(["J10"]);
  expect(started).toHaveLength(2);
});

test("cancelled counts end their workers, and are not taken for failures", async () => {
  const started = workersThat(() => {});
  const bots = botServiceOffThread();
  for (let count = 0; count < 3; count++) {
    const leaving = new AbortController();
    const odds = bots.odds({ chart: [], rules: CLASSIC }, leaving.signal);
    await vi.advanceTimersByTimeAsync(0);
    leaving.abort("left");
    await expect(odds).rejects.toBe("left");
  }
  expect(started.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 1, 1]);
});

test("a mission's way of hiding holds in a browser too", async () => {
  const request = { bot: "lieutenant", seed: 1, rules: CLASSIC, hiding: "across" };
  const fleet = await botServiceOffThread().hide(request);
  expect(Object.values(fleet).map(({ direction }) => direction)).toEqual(Array(5).fill("across"));
  expect(fleet).toEqual(await botService.hide(request));
});
