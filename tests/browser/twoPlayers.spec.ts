import { middleOf } from "../../src/platform/layout";
import { placing, SPREAD, STACKED, shipSquares, waterSquares } from "../support/fixtures";
import { expect, test } from "../support/page";

const unhitShips = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("[role=gridcell]")]
      .map((cell) => cell.ariaLabel)
      .filter((name) => /, (Carrier|Battleship|Cruiser|Submarine|Destroyer)$/.test(name)),
  );

test("two people play a whole game with the screen face up", async ({ game, page }) => {
  await game.open("?play=two&pace=instant");
  await game.say(...placing(STACKED), "ready");
  expect(await unhitShips(page)).toEqual([]);
  await page.keyboard.press("ArrowUp");
  await expect(game.command).toHaveValue("");
  await game.button("Continue").click();
  await game.say(...placing(SPREAD), "ready");
  await page.keyboard.press("ArrowUp");
  await expect(game.command).toHaveValue("");

  await game.click("Player 1's waters", "A1");
  await expect(game.alert).toHaveText("Those are your own waters. Fire at Player 2's waters.");

  await game.button("Peek: Player 1").dblclick();
  expect(await unhitShips(page)).toEqual([]);
  await game.button("Yes, show it").click();
  expect(await unhitShips(page)).toContain("A2, Battleship");
  await game.button("Hide fleet").click();
  expect(await unhitShips(page)).toEqual([]);
  await game.button("Peek: Player 1").hover();
  await page.mouse.down();
  expect(await unhitShips(page)).toContain("A2, Battleship");
  await page.mouse.up();

  for (const [i, square] of shipSquares(SPREAD).entries()) {
    if (i > 0) await game.click("Player 1's waters", waterSquares(STACKED)[i]);
    if (i === 1) {
      await game.say("peek");
      expect(await unhitShips(page)).toEqual([]);
      await game.say("yes");
      expect(await unhitShips(page)).toHaveLength(17);
      await game.say("draw board");
      await expect(page.locator("pre")).not.toContainText(/A A A|B B B/);
      await page.keyboard.press("Escape");
    }
    expect(await unhitShips(page)).toEqual([]);
    await game.click("Player 2's waters", square);
  }
  await expect(game.status).toHaveText("Player 1 wins.");
});

test("a mere click on Peek says to hold it", async ({ game, page }) => {
  await game.open("?play=two&pace=instant");
  await game.say("random", "ready", "continue", "random", "ready", "peek", "yes");
  await page.keyboard.press("Escape");
  // Both halves carry one time, so that a slow machine can't turn the click into a hold.
  const { x, y } = middleOf(await game.button("Peek: Player 1").boundingBox());
  const click = { x, y, button: "left", clickCount: 1, timestamp: Date.now() / 1000 };
  const session = await page.context().newCDPSession(page);
  for (const type of ["mousePressed", "mouseReleased"])
    await session.send("Input.dispatchMouseEvent", { ...click, type });
  await expect(game.alert).toHaveText("Hold Peek down to see your fleet.");
  expect(await unhitShips(page)).toEqual([]);
});

test("the screen takes the colour and name of whoever is to fire, and drops input between turns", async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.open("?play=two");
  await game.say("random", "ready", "continue", "random", "ready");
  await expect(game.status).toHaveText("Player 1's shot");
  const band = async () => (await game.colourAt({ x: 6, y: 6 })).map(Math.round);
  expect(await band()).toEqual([0x5f, 0xf2, 0xb0]);
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.click("Player 2's waters", "A1");
  await page.keyboard.type("b2");
  await page.clock.runFor(1000);
  await expect(game.status).toHaveText("Pass to Player 2");
  await game.click("Player 1's waters", "C3");
  await page.clock.resume();
  await expect(game.status).toHaveText("Player 2's shot");
  await page.keyboard.press("Enter");
  await expect(game.alert).toContainText("changing hands");
  expect(await band()).toEqual([0xc9, 0xa2, 0xff]);
  await expect(game.button("Peek: Player 2")).toBeVisible();
  for (const name of ["Menu", "Resign", "Resign: Player 1"]) await game.button(name).click();
  await expect(game.lines).toHaveText([/A1/, "Player 2 wins. Player 1 resigned."]);
});
