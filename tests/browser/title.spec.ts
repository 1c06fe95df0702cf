import { expect, test } from "../support/page";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("Play remembers the last bot, and an unfinished game comes first", async ({ game, page }) => {
  await game.open("?pace=instant");
  await expect(game.button("Lieutenant")).toHaveAttribute("aria-pressed", "true");
  await game.play("Cadet");
  await game.say("random", "ready", "c5", "quit");
  await game.open();
  await expect(game.button("Cadet")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("ArrowDown");
  await expect(game.button("Resume: Cadet, round 2")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(game.button("Play")).toBeFocused();
});

test("Classic is one click away when another game is chosen", async ({ game }) => {
  await game.open("?variant=quick");
  await game.button("Play Classic").click();
  await expect(game.grid("Your fleet").getByRole("gridcell")).toHaveCount(100);
});
