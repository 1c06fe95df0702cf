import { shipsIn } from "../../src/engine";
import { placing, SPREAD } from "../support/fixtures";
import { expect, test } from "../support/page";
import { scout } from "../support/scout";

const ENEMY = "Enemy waters";
const plan = scout("captain", 3, SPREAD);

async function fireAll(game, squares) {
  for (const square of squares) {
    await expect(game.status).toHaveText(/^Your/);
    await game.click(ENEMY, square);
  }
}

test("a newcomer fires a first shot within four clicks", async ({ game }) => {
  await game.open();
  await game.button("Play").click();
  await game.button("Random").click();
  await game.button("Ready").click();
  await game.click(ENEMY, "B7");
  await expect(game.lines.first()).toHaveText(/^You fire at B7: (hit|miss)\.$/);
});

test("a whole game is won by mouse, and in the rematch the bot fires first", async ({ game }) => {
  await game.open("?play=captain&seed=3&pace=instant");
  for (const { ship, from, squares } of shipsIn(SPREAD)) {
    await game.drag(await game.docked(ship, squares.length), await game.centre("Your fleet", from));
  }
  await game.button("Ready").click();
  await fireAll(game, plan.win);
  await expect(game.lines.last()).toHaveText("You win. Five ships sunk in 17 shots.");

  await game.click(ENEMY, plan.misses[0]);
  await expect(game.lines).toHaveCount(34);
  for (const name of ["Rematch", "Random", "Ready"]) await game.button(name).click();
  await expect(game.lines).toHaveText([/^Captain fires at/]);
});

test("a loss shows the ships that got away, even after a look at another tab", async ({ game }) => {
  await game.open("?play=captain&seed=3&pace=instant");
  await game.say(...placing(SPREAD), "ready");
  await fireAll(game, plan.loss);
  await game.setHidden(true);
  await game.setHidden(false);
  await expect(game.lines.last()).toHaveText("Captain wins. Their fleet got away without a scratch.");
  await game.button("See boards").click();
  const deck = shipsIn(plan.fleet)[1].squares[0];
  await expect(game.cell(ENEMY, deck)).toHaveAccessibleName(`${deck}, Battleship`);
  await expect
    .poll(async () => (await game.colourAt(await game.centre(ENEMY, deck), 6))[0])
    .toBeGreaterThan(70);
});

test("one shot a turn, whatever is clicked", async ({ game, page }) => {
  await page.clock.install();
  await game.open("?play=cadet&seed=1");
  await game.say("random", "ready");
  await page.clock.pauseAt(Date.now() + 3_600_000);

  await game.click(ENEMY, "C5", { clickCount: 2 });
  await expect(game.status).toHaveText("You fire");
  await game.click(ENEMY, "D6");
  await expect(game.status).toHaveText("Your shot");
  await game.click(ENEMY, "C5");
  await expect(game.alert).toHaveText(/^Already fired at C5: (hit|miss)/);
  await expect(game.lines).toHaveText([/^You fire at C5/, /^Cadet fires at/]);
});

test("in greyscale, water, ship, miss, hit and wreck all differ", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("?play=two&pace=instant");
  await game.say(...placing(SPREAD), "ready", "continue", ...placing(SPREAD), "ready");
  await game.say("A9", "J1", "B9", "J2", "A3", "J3", "H6", "peek", "yes");
  await page.addStyleTag({ content: "html { filter: grayscale(1) }" });
  await expect(game.cell("Player 2's waters", "C3")).toHaveAccessibleName("C3, Battleship");

  // How bright each is at its middle, beside it, and on the diagonal.
  const shapes = [];
  for (const square of ["H2", "C3", "H6", "A3", "B9"]) {
    const { x, y } = await game.centre("Player 2's waters", square);
    const spots = [0, 8, 6].map((right, i) => ({ x: x + right, y: y + (i === 2 ? 6 : 0) }));
    const shape = [];
    for (const spot of spots) shape.push((await game.colourAt(spot, 1))[0]);
    shapes.push(shape);
  }
  const gaps = shapes.flatMap((a, i) =>
    shapes.slice(0, i).map((b) => Math.max(...a.map((v, k) => Math.abs(v - b[k])))),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(25);
});
