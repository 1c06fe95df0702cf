import { readFileSync } from "node:fs";
import { expect, playerAt, test } from "../support/page";

const title = (page) => page.getByRole("button", { name: "Play", exact: true });

test("a reload keeps the result; Back leads to the title, and Forward to the game", async ({
  game,
  page,
}) => {
  await game.open("?pace=instant");
  await game.say("play cadet", "random", "ready", "a1", "resign");
  await game.reload();
  await expect(game.status).toHaveText("Cadet wins.");
  await game.say("rematch", "random");
  await page.goBack();
  await expect(game.button("Resume: Cadet, round 1")).toBeVisible();
  await page.goForward();
  await expect(game.status).toHaveText("Place your fleet");
});

test("Back leads to the title from a game that the address started", async ({ game, page, origin }) => {
  await game.open("?play=cadet&seed=1");
  await game.command.fill("place carr");
  await game.button("Menu").click();
  await page.goBack();
  await expect(title(page)).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(`${origin}?seed=1`);
  await expect(game.command).toHaveValue("");
  await page.goForward();
  await expect(game.status).toHaveText("Place your fleet");
});

test("Watch outlasts a reload, and Back and Forward", async ({ game, page, origin }) => {
  await game.open();
  await game.say("watch cadet lieutenant");
  await expect(page).toHaveURL(`${origin}?watch=cadet,lieutenant`);
  await game.reload();
  await expect(game.grid("Lieutenant's waters")).toBeVisible();
  await page.goBack();
  await expect(title(page)).toBeVisible();
  await page.goForward();
  await expect(game.grid("Lieutenant's waters")).toBeVisible();
});

test("the demo waits while the title says that a link is broken", async ({ game, page }) => {
  await page.clock.install();
  await game.open("#replay=broken");
  await expect(game.alert).toContainText("link");
  await page.clock.fastForward(11_000);
  await expect(title(page)).toBeVisible();
  await expect(game.alert).toBeVisible();
});

test("Back closes a dialog over the title, and only then leaves", async ({ game, page }) => {
  await game.open();
  for (const name of ["Help", "Close", "Records"]) await game.button(name).click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(title(page)).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("leaving a replay clears its link", async ({ game, page, origin }) => {
  const hash = `#replay=${readFileSync("tests/data/stored/replay-v2.txt", "utf8").trim()}`;
  for (const leave of [() => game.button("Back").click(), () => page.goBack()]) {
    await game.open(hash);
    await expect(game.status).toHaveText("Debrief");
    await expect(page).toHaveURL(origin + hash);
    await leave();
    await expect(title(page)).toBeVisible();
    await expect(page).toHaveURL(origin);
  }
});

test("a name is kept as it is typed, and Export and Import carry it to another browser", async ({
  game,
  page,
  browser,
  origin,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.isPersistent = true);
  });
  await game.open();
  await game.button("Settings").click();
  await page.getByLabel("Player 1's name").pressSequentially("Red Fox");
  await game.reload();
  await game.say("play two", "random");
  await expect(game.status).toHaveText("Red Fox: place your fleet");
  expect(await page.evaluate(() => window.isPersistent)).toBe(true);
  for (const name of ["Menu", "Settings"]) await game.button(name).click();
  const [download] = await Promise.all([page.waitForEvent("download"), game.button("Export").click()]);

  const other = playerAt(await browser.newPage({ viewport: { width: 360, height: 640 } }), origin);
  await other.open();
  await other.button("Settings").click();
  const text = readFileSync(await download.path(), "utf8");
  for (const [buffer, outcome] of [
    [Buffer.from(text), "Added: settings (1), unfinished games (1)."],
    [Buffer.from(`\uFEFF${text}`, "utf16le"), "Nothing in that file is new"],
  ]) {
    const [chooser] = await Promise.all([
      other.page.waitForEvent("filechooser"),
      other.button("Import").click(),
    ]);
    await chooser.setFiles({ name: "backup.json", mimeType: "application/json", buffer });
    await expect(other.page.getByText(outcome)).toBeInViewport({ ratio: 1 });
  }
  await expect(other.page.getByLabel("Player 1's name")).toHaveValue("Red Fox");
  await other.button("Close").click();
  await expect(other.button("Resume: two players, round 1")).toBeVisible();
  await other.page.close();
});

test("where storage may be erased, the title says so once after a first game, and offers Export", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => Object.assign(navigator.storage, { persist: async () => false }));
  await game.open("?play=cadet&pace=instant");
  await game.say("random", "ready", "a1", "resign");
  await game.button("Title").click();
  await expect(page.getByText("Safari does after a week away")).toBeVisible();
  await Promise.all([page.waitForEvent("download"), game.button("Export").click()]);
  await game.say("play cadet");
  await expect(game.status).toHaveText("Place your fleet");
  await expect(page.getByText("Safari does after a week away")).toBeHidden();
});
