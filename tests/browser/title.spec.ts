import { expect, test } from "../support/page";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("Play remembers the last bot, and an unfinished game comes first", async ({ game, page }) => {
  await game.open("?pace=instant");
  await expect(game.button("Lieutenant")).toHaveAttribute("aria-pressed", "true");
  await game.play("Cadet");
  await game.say("random", "ready", "c5", "quit");
  await game.open();
  await expect(game.button("Cadet")).toHaveAttribute("aria-pressed", "true");
  await expect(game.button("Resume: Cadet, round 2")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(game.button("Play")).toBeFocused();
});

test("Play starts the way that is chosen beneath it, which is remembered", async ({ game, page }) => {
  await game.open("?pace=instant");
  await expect(game.button("Play")).toBeFocused();
  await expect(game.button("Classic")).toHaveAttribute("aria-pressed", "true");
  for (const way of ["Arcade", "Echo"]) await game.button(way).click();
  await game.reload();
  await expect(game.button("New game: Echo, against the Lieutenant")).toBeVisible();
  await game.play("Cadet");
  await game.say("random", "ready", "quit");
  await expect(page.getByRole("button", { name: /^Resume: Cadet.*Echo/ })).toBeVisible();
  await game.button("Classic").click();
  await expect(game.button("New game: Classic, against the Cadet")).toBeVisible();
});

test("the rare rules are folded away until one is in force", async ({ game, page }) => {
  await game.open();
  await game.button("More…").click();
  await expect(page.getByRole("radio", { name: "Echo", exact: true })).toBeAttached();
  await expect(page.getByText("First to sink")).toBeHidden();
  await page.getByRole("radio", { name: /^German/ }).check();
  await expect(page.getByText("First to sink", { exact: true })).toBeVisible();
});

test("Classic is one click away when another game is chosen", async ({ game }) => {
  await game.open("?variant=quick");
  await game.button("Play Classic").click();
  await expect(game.grid("Your fleet").getByRole("gridcell")).toHaveCount(100);
});
