import { placing, SPREAD, shipSquares } from "../support/fixtures";
import { expect, test } from "../support/page";
import { scout } from "../support/scout";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

test("a ship at the edge, tapped, turns and shifts to fit", async ({ game }) => {
  await game.open("?play=cadet");
  await game.say("place carrier A10 across");
  await game.tap("Your fleet", "A10");
  await expect(game.cell("Your fleet", "A6")).toHaveAccessibleName("A6, Carrier");
});

test("a dragged ship rides above the finger, and lands where it is shown", async ({ game, page }) => {
  await game.open("?play=cadet");
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const { x, y } = await game.centre("Your fleet", "C3");
  await touch("touchStart", await game.docked("carrier", 5));
  await touch("touchMove", { x, y: y + 120 });
  await touch("touchMove", { x, y: y + 48 });
  await touch("touchEnd");
  await expect(game.cell("Your fleet", "C3")).toHaveAccessibleName("C3, Carrier");
  await expect(game.cell("Your fleet", "G3")).toHaveAccessibleName("G3, Carrier");
});

test("a placed ship slides along its row", async ({ game, page }) => {
  await game.open("?play=cadet");
  await game.say("place destroyer B5 across");
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", await game.centre("Your fleet", "B5"));
  await touch("touchMove", await game.centre("Your fleet", "F5"));
  await touch("touchEnd");
  await expect(game.cell("Your fleet", "G5")).toHaveAccessibleName("G5, Destroyer");
});

test("the command box unfolds for a tap or a key, and after Hint one tap only aims", async ({
  game,
  page,
}) => {
  const isFolded = async () => (await game.command.boundingBox()).width < 50;
  await game.open("?seed=1&pace=instant");
  expect(await isFolded()).toBe(true);
  await game.command.tap();
  await expect(game.command).toBeFocused();
  await game.say("play cadet", "random", "ready");
  expect(await isFolded()).toBe(false);
  await game.button("Hint").tap();
  await expect(game.button("Fire")).toHaveText(/Fire \w\d/);
  expect(await isFolded()).toBe(true);

  const square = (await game.button("Fire").textContent()).split(" ")[1];
  await game.tap("Enemy waters", square);
  await expect(game.lines).toHaveCount(0);
  await game.tap("Enemy waters", square);
  await expect(game.lines).toHaveCount(2);
  await page.keyboard.press("f");
  await expect(game.command).toHaveValue("f");
  expect(await isFolded()).toBe(false);
});

test("a tap aims, and Fire or a second tap fires", async ({ game }) => {
  await game.open("?play=cadet&pace=instant");
  await game.button("Random").tap();
  await game.button("Ready").tap();
  await game.tap("Enemy waters", "A1");
  await game.tap("Enemy waters", "G6");
  await expect(game.button("Fire")).toHaveText("Fire G6");
  await expect(game.lines).toHaveCount(0);
  await game.button("Fire").tap();
  await game.tap("Enemy waters", "B2");
  await game.tap("Enemy waters", "B2");
  await expect(game.lines).toHaveText([/^You fire at G6/, /^Cadet/, /^You fire at B2/, /^Cadet/]);
});

test("the target board and Fire stay usable upright, with the keyboard open, and rotated", async ({
  game,
  page,
}) => {
  await game.open("?play=cadet&pace=instant");
  await game.say("random", "ready");
  for (const [width, height, side, square] of [
    [360, 640, 30, "J10"],
    [360, 340, 19, "A1"],
    [640, 360, 30, "E5"],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator("canvas")).toHaveJSProperty("height", height);
    await expect(game.grid("Enemy waters")).toBeInViewport({ ratio: 1 });
    await expect(game.button("Fire")).toBeInViewport({ ratio: 1 });
    expect((await game.cell("Enemy waters", square).boundingBox()).width).toBeGreaterThanOrEqual(side);
    expect(await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight])).toEqual([
      width,
      height,
    ]);
    await game.tap("Enemy waters", square);
    await game.button("Fire").tap();
    await expect(game.cell("Enemy waters", square)).toHaveAccessibleName(/hit|miss/);
  }
});

test("on its side, a drag reaches the last row, at the foot of the screen", async ({ game, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await game.open("?play=cadet");
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const { x } = await game.centre("Your fleet", "C10");
  await touch("touchStart", await game.docked("carrier", 5));
  await touch("touchMove", { x, y: 200 });
  await touch("touchMove", { x, y: 345 });
  await touch("touchEnd");
  await expect(game.cell("Your fleet", "C10")).toHaveAccessibleName("C10, Carrier");
});

test("a run of taps on Fire doesn't carry on into a rematch", async ({ game, page }) => {
  await page.clock.install();
  await game.open("?play=cadet&seed=1&pace=instant");
  const squares = shipSquares(scout("cadet", 1, SPREAD).fleet);
  await game.say(...placing(SPREAD), "ready", ...squares.slice(0, -1));
  await game.tap("Enemy waters", squares.at(-1));
  const { x, y, width } = await game.button("Fire").boundingBox();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.touchscreen.tap(x + width - 20, y + 20);
  await page.clock.runFor(250);
  await expect(game.status).toHaveText("You win.");
  await page.touchscreen.tap(x + width - 20, y + 20);
  await page.clock.runFor(1000);
  await expect(game.status).toHaveText("You win.");
  await expect(game.button("Share")).toBeVisible();
  await game.button("Rematch").tap();
  await expect(game.status).toHaveText("Place your fleet");
});

test("a pinch with a finger resting on the aimed square doesn't fire", async ({ game, page }) => {
  await game.open("?play=cadet&pace=instant");
  await game.say("random", "ready");
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const resting = { ...(await game.centre("Enemy waters", "C3")), id: 0 };
  const moving = async (square) => ({ ...(await game.centre("Enemy waters", square)), id: 1 });
  await game.tap("Enemy waters", "C3");
  await touch("touchStart", resting);
  await touch("touchStart", resting, await moving("F6"));
  await touch("touchMove", resting, await moving("H8"));
  await touch("touchEnd", await moving("H8"));
  await touch("touchEnd");
  await game.say("J10");
  await expect(game.lines).toHaveText([/J10/, /Cadet/]);
});

test("a tap while a shell is in the air aims the next shot, and does not fire it", async ({ game, page }) => {
  await page.clock.install();
  await game.open("?play=cadet&seed=1");
  await game.say("random", "ready");
  await expect(game.status).toHaveText("Your shot");
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await game.say("a1");
  await game.tap("Enemy waters", "E5");
  await page.clock.resume();
  await expect(game.button("Fire")).toHaveText("Fire E5");
  await expect(game.lines).toHaveCount(2);
});
