import { PACES } from "../../src/platform/settings/settings";
import { placing, SPREAD } from "../support/fixtures";
import { scout } from "../support/scout";
import { estimate } from "./statistics";
import { withPage } from "./withPage";

const ROUNDS = 30;

/** Keeps in `window.round` a promise of what the next click leads to. */
function watchRound() {
  const [status, log] = ["status", "log"].map((role) => document.querySelector(`[role=${role}]`));
  const tweens = () => window.game.scene.getScene("battle").tweens.getTweens();
  const announced = log.childElementCount;

  const isAnimatedNextFrame = (before) =>
    new Promise((resolve) =>
      requestAnimationFrame(() => resolve(tweens().some((tween) => !before.includes(tween)))),
    );
  const turnReturns = () =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (log.childElementCount < announced + 2 || status.textContent !== "Your shot") return;
        observer.disconnect();
        resolve(performance.now());
      });
      observer.observe(document.body, { childList: true, characterData: true, subtree: true });
    });

  window.round = new Promise((resolve) => {
    const follow = async ({ timeStamp }) => {
      const [isPrompt, end] = await Promise.all([isAnimatedNextFrame(tweens()), turnReturns()]);
      resolve({ isPrompt, wait: end - timeStamp, sinks: log.lastChild.textContent.endsWith("sunk.") });
    };
    addEventListener("pointerup", follow, { capture: true, once: true });
  });
}

async function playRounds({ page, open, say, click, status }, pace, seed) {
  const { loss } = scout("admiral", seed, SPREAD);
  await open(`?play=admiral&seed=${seed}&pace=${pace}`);
  await say(...placing(SPREAD), "ready");
  await status.getByText("Your shot").waitFor();
  const rounds = [];
  for (const square of loss.slice(0, -1).slice(0, ROUNDS)) {
    await page.evaluate(watchRound);
    await click("Enemy waters", square);
    rounds.push(await page.evaluate(() => window.round));
  }
  return rounds;
}

/** From a click until the player may fire again, with the Admiral's thinking included. */
export async function pace({ seed }) {
  for (const each of PACES) {
    const rounds = await withPage([], (game) => playRounds(game, each, seed));
    const waits = (sinks) => rounds.filter((round) => round.sinks === sinks).map(({ wait }) => wait);
    const told = (values) => `${estimate(values, 0)} ms, at most ${Math.round(Math.max(...values))}`;
    const prompt = rounds.filter(({ isPrompt }) => isPrompt).length;
    console.log(`${each}: a round ${told(waits(false))}; with a sinking ${told(waits(true))}`);
    console.log(`${each}: ${prompt} of ${rounds.length} clicks were animated in the next frame`);
  }
}
