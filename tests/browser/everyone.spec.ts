import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/page";
import { countVoices } from "../support/probes";

/** Runs every rule. It saves time by loading axe once a page, using no second page, and not listing what passed. */
async function expectNoViolations(page) {
  const isLoaded = await page.evaluate(() => {
    // Axe can't see into the canvas, so from here on nothing need be drawn on it.
    window.requestAnimationFrame = () => 0;
    return "axe" in window;
  });
  const { violations } = await new AxeBuilder({ page, axeSource: isLoaded ? ";" : undefined })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test.describe("axe finds nothing", () => {
  test.use({ contextOptions: { reducedMotion: "reduce" } });

  test("when asked to confirm a resignation, and in a debrief on a phone's side", async ({ game, page }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await game.open("?play=cadet&seed=1&pace=instant");
    await game.say("random", "ready", "a1");
    for (const name of ["Menu", "Resign"]) await game.button(name).click();
    await expectNoViolations(page);
    await game.button("Resign").click();
    await game.say("debrief");
    await expect(page.getByText(/aimed better|Aim was/)).toBeAttached();
    await expectNoViolations(page);
  });

  test("on the title, its menus and the demo", async ({ game, page }) => {
    await page.clock.install();
    await game.open();
    await page.keyboard.press("Tab");
    await expectNoViolations(page);
    for (const name of ["Watch", "More…", "Help", "Settings"]) {
      await game.button(name).click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await expectNoViolations(page);
      await game.button("Close").click();
    }
    await page.clock.fastForward(100);
    await page.clock.fastForward(10_000);
    await expect(page.getByText("Press any key")).toBeVisible();
    await expectNoViolations(page);
  });

  for (const viewport of [
    { width: 1024, height: 640 },
    { width: 360, height: 640 },
  ]) {
    test(`in a game, ${viewport.width} px wide`, async ({ game, page }) => {
      await page.setViewportSize(viewport);
      await game.open("?play=two&pace=instant");
      for (const lines of [
        ["ready"],
        ["random", "ready"],
        ["continue", "random", "ready", "a1", "b2", "draw board"],
        ["play cadet"],
        ["resign"],
        ["watch", "pause"],
      ]) {
        await game.say(...lines);
        await expectNoViolations(page);
      }
      await game.button("Menu").click();
      await expectNoViolations(page);
    });
  }
});

test("arrows, Tab and Enter place, turn and fire, and the focus is never lost", async ({ game, page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await game.open("?pace=instant");
  await press("ArrowRight", "ArrowLeft", "Enter");
  await expect(page.getByText("Arrows move. Enter takes up a ship")).toBeVisible();
  await press("Enter", "Tab");
  await expect(game.button("Turn")).toBeFocused();
  await press("Enter", "Enter");
  await expect(game.cell("Your fleet", "A5")).toHaveAccessibleName("A5, Carrier");
  await press("ArrowRight");
  for (let ship = 0; ship < 4; ship++) await press("Enter", "Enter", "ArrowDown");
  await expect(game.cell("Your fleet", "C4")).toHaveAccessibleName("C4, Destroyer");
  await expect(page.getByText("Tab to Ready to begin")).toBeVisible();
  await press("Tab", "Tab", "Tab", "Tab");
  await expect(game.button("Ready")).toBeFocused();
  await press("Enter");
  await expect(game.cell("Enemy waters", "A1")).toBeFocused();

  await press("ArrowRight", "ArrowDown", "ArrowDown");
  await expect(game.cell("Enemy waters", "B3")).toBeFocused();
  await expect(game.cell("Enemy waters", "B3")).toHaveCSS("outline-style", "solid");
  await press("Enter", "End", "Enter");
  await expect(game.lines).toHaveText([/^You fire at B3/, /^Lieutenant/, /^You fire at J3/, /^Lieutenant/]);

  await game.say("play captain");
  await expect(game.button("Keep it")).toBeFocused();
  await press("ArrowLeft");
  await expect(game.button("Abandon it")).toBeFocused();
  await press("Tab", "Enter");
  await expect(game.cell("Enemy waters", "J3")).toBeFocused();

  for (const name of ["Menu", "Leave to title"]) await game.button(name).press("Enter");
  await expect(page.locator(".title :focus-visible")).toHaveText(/Lieutenant/);
});

test("a first game gives a line of guidance at each step", async ({ game, page }) => {
  await game.open("?play=cadet&seed=1&pace=instant");
  await expect(page.getByText("Drag your ships onto the grid")).toBeVisible();
  await game.button("Random").click();
  await expect(page.getByText("Press Ready to begin")).toBeVisible();
  await game.button("Ready").click();
  await expect(page.getByText("Click a square to fire")).toBeVisible();
  await game.click("Enemy waters", "A1");
  await expect(page.getByText(/White is a miss|A hit!/)).toBeVisible();
});

test("with reduced motion nothing moves; without it the water does", async ({ game, page }) => {
  const isMoving = () =>
    page.evaluate(async () => {
      const after = async (frames) => {
        for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
        return document.querySelector("canvas").toDataURL();
      };
      return (await after(3)) !== (await after(5));
    });
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("?play=cadet&pace=instant");
  await game.say("random", "ready");
  expect(await isMoving()).toBe(true);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator("#game")).toHaveClass(/calm/);
  await game.say("a1");
  await expect(game.lines).toHaveCount(2);
  expect(await isMoving()).toBe(false);
});

test("the title is silent until a key is pressed, and Mute works", async ({ game, page }) => {
  const voices = () => page.evaluate(() => window.voices);
  await page.addInitScript(countVoices);
  await game.open("?pace=fast");
  expect(await voices()).toBe(0);
  await page.keyboard.press("Backspace");
  await expect.poll(voices).toBeGreaterThan(0);

  await game.say("play cadet", "random", "ready", "a1");
  await expect(game.lines).toHaveCount(2);
  await game.button("Mute").click();
  const heard = await voices();
  expect(heard).toBeGreaterThan(0);
  await game.say("a2");
  await expect(game.lines).toHaveCount(4);
  expect(await voices()).toBe(heard);
});
