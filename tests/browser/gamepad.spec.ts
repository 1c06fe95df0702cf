import { shipsIn } from "../../src/engine";
import { startPatrol, TUNING } from "../../src/modes/patrol/rules";
import { SPREAD } from "../support/fixtures";
import { padAt } from "../support/pad";
import { expect, test } from "../support/page";
import { scout } from "../support/scout";

const WATERS = "Enemy waters";

test("a pad plays a classic game from the title to initials, and can be unplugged", async ({
  game,
  page,
}) => {
  const pad = await padAt(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    crypto.getRandomValues = (array) => array.fill(3);
  });
  await game.open("?pace=instant");
  await pad.plugIn();
  await expect(game.button("Play")).toBeFocused();
  await pad.press("Start");
  await expect(game.button("Full screen")).toBeVisible();
  await pad.press("B", "A");
  await expect(page.getByText("(A) takes up a ship")).toBeVisible();
  await pad.press("A", "RB", "A");
  await expect(game.cell("Your fleet", "A5")).toHaveAccessibleName(/Carrier/);
  await pad.press("Y");
  await expect(game.button("Random")).toBeFocused();
  await pad.press("A", "X");

  await expect(game.cell(WATERS, "A1")).toBeFocused();
  await pad.unplug();
  await expect(page.getByText("(A) fires")).toBeHidden();
  await pad.plugIn();
  for (const square of scout("lieutenant", 3, SPREAD).win) await pad.goTo(square, "A");
  await expect(page.getByText("You win. Five ships sunk in 17 shots.")).toBeVisible();
  await expect(page.getByLabel("Initials")).toBeFocused();
  await pad.press("A", "Up", "A", "A", "Up", "Up", "A");
  await expect(page.getByText("Saved: BAC is number 1.")).toBeVisible();
  expect(await pad.rumbles()).toBeGreaterThan(0);
  await expect(game.button("Rematch")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(game.button("Same fleet")).toBeFocused();
});

test("a pad plots a patrol's ships, chooses a refit and a course, and picks its new weapon", async ({
  game,
  page,
}) => {
  const { fleet } = startPatrol({ seed: 13, grade: 1, vessel: "corvette", tuning: TUNING });
  const pad = await padAt(page);
  await game.open("?patrol&seed=13&pace=instant");
  await pad.plugIn();
  for (const { from, direction } of shipsIn(fleet)) {
    await expect(page.locator("[role=gridcell]:focus")).toBeVisible();
    await pad.press("Y", "A");
    await expect(page.locator("[role=gridcell]:focus")).toBeVisible();
    await pad.goTo(from, ...(direction === "down" ? ["RB"] : []), "A");
    await expect(page.getByRole("button", { name: "Plot +" })).toBeFocused();
    await pad.press("A");
  }
  await expect(page.locator(".between .current h2")).toBeFocused();
  await pad.press("Down", "Right", "A");
  await expect(page.getByRole("heading", { name: /course/i })).toBeFocused();
  await pad.press("Down", "A");
  await expect(page.locator("[role=gridcell]:focus")).toBeVisible();
  await pad.press("RB");
  await expect(page.getByText("RT picks another edge")).toBeVisible();
});
