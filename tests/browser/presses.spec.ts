import { middleOf } from "../../src/platform/layout";
import { expect, test } from "../support/page";

test.use({ viewport: { width: 1280, height: 800 }, hasTouch: true });

/** Presses one place twice, 100 ms apart by the events' own times, however slow the machine. */
async function pressTwice(page, { x, y }, means, between = async () => {}) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const timestamp = start + clickCount / 10;
    if (means === "mouse") {
      for (const type of ["mousePressed", "mouseReleased"])
        await session.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount, timestamp });
    } else {
      await session.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x, y }],
        timestamp,
      });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    }
    if (clickCount === 1) await between();
  }
}

const middle = async (locator) => middleOf(await locator.boundingBox());

for (const means of ["mouse", "touch"]) {
  test(`a double press by ${means} acts on one screen only`, async ({ game, page }) => {
    await game.open("?play=cadet&pace=instant");
    await game.say("random");
    await pressTwice(page, await middle(game.button("Ready")), means);
    await expect(game.status).toHaveText("Your shot");
    await expect(game.alert).toHaveText("");

    await game.say("quit");
    const card = await middle(game.button("Play"));
    // Wherever the question's buttons fall, the dangerous one is put under the second press.
    await pressTwice(page, card, means, () =>
      game
        .button("Abandon it")
        .evaluate((node) => Object.assign(node.style, { position: "fixed", inset: 0, zIndex: 9 })),
    );
    await expect(page.getByRole("alertdialog")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(game.button("Resume: Cadet, round 1")).toBeVisible();

    await pressTwice(page, await middle(game.button("Watch")), means);
    await expect(game.button("Start")).toBeVisible();
  });
}

test("a double click that wakes the demo starts no game", async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  const { x, y } = await middle(game.button("Play"));
  await page.mouse.move(x, y);
  await page.clock.fastForward(10_000);
  await expect(page.getByText("Press any key")).toBeVisible();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  }
  await expect(game.button("Play")).toBeVisible();
});

test("a key held down acts on one screen only", async ({ game, page }) => {
  await game.open("?play=two&pace=instant");
  await game.say("random");
  await game.button("Ready").focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await expect(game.status).toHaveText("Pass to Player 2");
});
