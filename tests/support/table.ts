import { SimulatedClock } from "xstate";
import { botService } from "../../src/bots";
import { seeded } from "../../src/engine";
import { announcements } from "../../src/match/text";
import { MODES } from "../../src/modes";
import { startApp } from "../../src/shell/app";
import { loadMode } from "../../src/shell/modeLoader";
import { refusalText } from "../../src/shell/refusalText";
import { placing } from "./fixtures";
import { parse } from "./reader";

// Loaded in advance, a mode opens at once.
await Promise.all(MODES.map((mode) => loadMode(mode, false)));

const promisesSettled = () => new Promise((resolve) => setImmediate(resolve));

/** The whole game without a front end, on a clock that only the test moves. */
export function table({ ports = {}, ...options } = {}) {
  const clock = new SimulatedClock();
  const random = seeded(99);
  const entropy = () => Math.floor(random() * 2 ** 32);
  const app = startApp({ bots: botService, entropy, modes: MODES, seed: 7, clock, ...ports, ...options });
  const refusals = [];
  const messages = [];
  app.onRefusal((refusal) => {
    refusals.push(refusal);
    messages.push(refusalText(refusal, app.view()));
  });

  const match = () => app.view().match;

  async function wait(ms, step = 10) {
    await promisesSettled();
    for (let waited = 0; waited < ms; waited += step) {
      clock.increment(step);
      await promisesSettled();
    }
  }

  /** Lets time pass until `done`, and says how much. */
  async function until(done, step = 10) {
    await promisesSettled();
    let waited = 0;
    for (; !done(); waited += step) {
      if (waited > step * 5000) throw new Error(`Stuck in ${match().phase}`);
      await wait(step, step);
    }
    return waited;
  }

  const needsPerson = () =>
    ["title", "mode"].includes(app.view().screen) ||
    match().canFire ||
    ["placement", "handOver", "over"].includes(match().phase);

  function type(line) {
    const read = parse(line, match().rules);
    if (read.ok) app.send(read.value);
    else messages.push(read.refusal);
  }

  /** Types each line, waiting after each for the game to need a person again. */
  async function say(...lines) {
    for (const line of lines) {
      type(line);
      await until(needsPerson, 2000);
    }
  }

  return {
    app,
    clock,
    match,
    refusals,
    messages,
    wait,
    until,
    type,
    say,
    log: () => announcements(match()),
    deploy: (fleet) => say(...placing(fleet), "ready"),
  };
}

/** A bot with a known fleet that fires at the given squares in turn. */
export function scripted(fleet, squares) {
  return { ...botService, hide: async () => fleet, aim: async ({ chart }) => [squares[chart.length]] };
}
