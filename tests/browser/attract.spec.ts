import { expect, test } from "../support/page";

const prompt = (page) => page.getByText("Press any key");

test("after Help is closed with Escape, the logo leads to a battle with no log", async ({ game, page }) => {
  await page.clock.install();
  await game.open("?seed=2");
  await game.button("Help").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.clock.fastForward(100);
  await page.clock.fastForward(10_000);
  await expect(page.getByText("Find their fleet before they find yours")).toBeVisible();
  await page.clock.fastForward(4000);
  await expect(page.getByRole("heading", { name: "Admiral's waters" })).toBeVisible({ timeout: 30_000 });
  await expect(page.getByRole("log")).toHaveCount(0);
  await expect(prompt(page)).toBeVisible();
});

test("any input returns to the title and does nothing else", async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  const cadet = page.getByRole("button", { name: "Cadet" });
  const { x, y } = await cadet.boundingBox();
  await page.mouse.move(x + 20, y + 20);
  const press = async () => {
    await page.mouse.down();
    await page.mouse.up();
  };
  for (const input of [() => page.keyboard.press("x"), press, () => page.mouse.move(x + 30, y + 30)]) {
    await page.clock.fastForward(10_000);
    await expect(prompt(page)).toBeVisible();
    await input();
    await expect(cadet).toBeVisible();
    await expect(game.command).toHaveValue("");
    await expect(game.button("Play")).toBeFocused();
  }
});

test("it leaves alone an open menu, a keyboard user and a game", async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  // A dialog is fetched when it is first opened, and the clock must not jump meanwhile.
  const openHelp = async () => {
    await game.button("Help").click();
    await expect(page.getByRole("dialog")).toBeVisible();
  };
  const tabAround = async () => {
    await game.button("Close").click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await page.keyboard.press("Tab");
  };
  for (const occupy of [openHelp, tabAround, () => game.say("play cadet")]) {
    await occupy();
    await page.clock.fastForward(100);
    await page.clock.fastForward(60_000);
    await expect(prompt(page)).toBeHidden();
  }
  await expect(game.status).toHaveText("Place your fleet");
});

test("Watch shows both fleets, and pauses, steps and changes speed", async ({ game, page }) => {
  await game.open();
  await game.button("Watch").click();
  await page.getByRole("group", { name: "Second bot" }).getByLabel("Cadet").check();
  await game.button("Start").click();
  await game.button("Pause").click();
  await expect(game.status).toHaveText(/^Paused/);
  for (const name of ["Admiral's waters", "Cadet's waters"]) {
    expect((await game.names(name)).filter((cell) => !/water|miss/.test(cell))).toHaveLength(17);
  }
  const shots = await game.lines.count();
  await game.button("Step").click();
  await game.button("Step").click();
  await expect(game.lines).toHaveCount(shots + 2);
  await expect(game.status).toHaveText(/^Paused/);
  await game.button("Speed: normal").click();
  await game.button("Speed: fast").click();
  await game.button("Resume").click();
  await expect(game.lines.last()).toHaveText(/^Admiral wins\./, { timeout: 90_000 });
});
