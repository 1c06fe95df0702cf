import AxeBuilder from "@axe-core/playwright";
import { placing, SPREAD } from "../support/fixtures";
import { expect, playerAt, test } from "../support/page";
import { scout } from "../support/scout";

test.use({ contextOptions: { reducedMotion: "reduce" }, permissions: ["clipboard-read", "clipboard-write"] });

test("one press opens the debrief, whose link opens the same game elsewhere", async ({
  game,
  page,
  browser,
  origin,
}) => {
  await game.open("?play=captain&seed=3&pace=instant");
  await game.say(...placing(SPREAD), "ready", ...scout("captain", 3, SPREAD).win);
  await game.button("Debrief").click();
  const slider = page.getByRole("slider", { name: "Shot" });
  await expect(page.getByText("You were lucky.")).toBeVisible();
  await expect(page.getByRole("img", { name: "The race" })).toContainText("Hits, from first shot to last");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await game.button("Try from here").first().click();
  await expect(page.getByText("Practice, unscored")).toBeVisible();
  await game.say("back");
  await game.button("Every shot").click();
  await expect(page.getByText("hidden at random")).toBeVisible();
  await game.button("Next shot").click();
  await expect(page.getByText(/^Captain fires at .* Its chance was/)).toBeVisible();
  await page.getByRole("img", { name: "The race" }).click();
  await expect(slider).toHaveValue(/^1[67]$/);
  await slider.press("End");
  expect((await game.names("Enemy waters")).filter((name) => name.endsWith("sunk"))).toHaveLength(17);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await expect(game.button("Copy replay link")).toBeInViewport({ ratio: 1 });
  await game.button("Copy replay link").click();
  await expect(game.button("Copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const phone = playerAt(await browser.newPage({ viewport: { width: 360, height: 640 } }), origin);
  await phone.open(new URL(link).hash);
  await expect(phone.page.getByRole("slider", { name: "Shot" })).toHaveAttribute("max", "33");
  await expect(phone.page.getByRole("article")).toBeInViewport({ ratio: 1 });
  await expect(phone.page.getByText("Player 1 was lucky.")).toBeVisible();
  await phone.button("Every shot").click();
  await expect(phone.button("Next shot")).toBeInViewport();
  expect(await phone.page.evaluate(() => localStorage.length)).toBe(0);
  await phone.page.close();

  await game.open(new URL(link).hash.slice(0, -5));
  await expect(game.alert).toContainText("cut off or altered");
});

test("a hint lights the board and aims; the game is marked", async ({ game, page }) => {
  await game.open("?play=admiral&pace=instant");
  await game.say("random", "ready");
  await game.button("Hint").click();
  await expect(game.alert).toContainText("can set no high score");
  await game.button("Hint").click();
  await expect(page.getByText("Hint: try E5 (21%).")).toBeVisible();
  await expect(game.button("Fire")).toHaveText("Fire E5");
  await expect
    .poll(async () => (await game.colourAt(await game.centre("Enemy waters", "F6")))[0])
    .toBeGreaterThan(120);
  await game.button("Fire").click();
  await expect(game.lines).toHaveText([/^You fire at E5/, /^Admiral fires at/]);
  await game.say("resign");
  await expect(page.getByText("A defeat sets no high score.")).toBeVisible();
  await game.say("debrief", "step");
  await expect(page.getByText("Hints were used")).toBeVisible();

  await game.say("quit");
  await game.button("Settings").click();
  await expect(page.getByText("The Admiral remembers 1 game")).toBeVisible();
  await game.button("Erase").click();
  await expect(page.getByText("remembers nothing")).toBeVisible();
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).press("Enter");
  await expect(page.getByText("The Admiral remembers 1 game")).toBeVisible();
});
