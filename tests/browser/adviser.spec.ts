import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/page";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("the adviser takes answers by mouse, keys and typing, and keeps them", async ({ game, page }) => {
  const cell = (square) => game.cell("Enemy waters", square);
  await game.open("?seed=1");
  await game.button("Friends").click();
  await game.button("Table adviser").press("Enter");
  await expect(game.status).toContainText("The Admiral's choice");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await cell("A1").click();
  await game.button("Hit").dblclick();
  await expect(game.status).toContainText(/^A1 hit.*The Admiral's choice/);
  await expect(page.getByText("Classic · shot 2")).toBeVisible();
  await cell("A1").press("ArrowRight");
  await page.keyboard.press("Enter");
  await game.button("Hit").press("Enter");
  await game.say("C1 sunk");
  await game.button("Submarine (3)").click();
  await game.say("J10", "sunk");
  await expect(game.alert).toContainText("J10 can't be a sinking");
  await page.keyboard.press("Escape");
  await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);

  await game.reload();
  await expect(cell("B1")).toHaveAccessibleName("B1, Submarine, sunk");
  await game.button("New game").click();
  await page.getByRole("radio", { name: /^Quick/ }).check({ force: true });
  await game.button("Start").click();
  await expect(page.getByText("Quick · shot 1")).toBeVisible();
  await page.goBack();
  await expect(game.button("Friends")).toBeVisible();
  await expect(game.button("New game: Classic, against the Lieutenant")).toBeVisible();
  await expect(page.locator(".command input")).toHaveAttribute("autocorrect", "off");
});

test("with echoes, the adviser asks for the number after a miss", async ({ game, page }) => {
  const cell = (square) => game.cell("Enemy waters", square);
  await game.open("?assist&miss=echo&seed=1");
  await cell("A1").click();
  await game.button("Miss").click();
  await page.getByRole("button", { name: "3", exact: true }).press("Enter");
  await game.say("J10 miss", "echo 2");
  await game.reload();
  await expect(cell("A1")).toHaveAccessibleName("A1, miss, echo 3");
  await expect(cell("J10")).toHaveAccessibleName("J10, miss, echo 2");
});
