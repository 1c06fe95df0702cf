import AxeBuilder from "@axe-core/playwright";
import { shipAt, shipsIn, waterOn } from "../../src/engine";
import { startPatrol, TUNING } from "../../src/modes/patrol/rules";
import { middleOf } from "../../src/platform/layout";
import { expect, test } from "../support/page";

const WATERS = "Enemy waters";
const { fleet, sea } = startPatrol({ seed: 7, grade: 1, vessel: "corvette", tuning: TUNING });
const [cruiser, destroyer] = shipsIn(fleet);
const water = waterOn(sea.course.variant).filter((square) => !shipAt(fleet, square));

/** The first square of a ship in the dock. */
async function bow(game, name) {
  const box = await game.button(`Plot the ${name}`).boundingBox();
  return middleOf({ ...box, width: box.height });
}

test("a mouse fires without waiting for a shell, and a dragged plot is spent only by its button", async ({
  game,
  page,
}) => {
  await game.open("?patrol&seed=7");
  await expect(page.getByText("click any square to fire")).toBeVisible();
  await game.click(WATERS, water[0], { clickCount: 2 });
  await expect(game.alert).toBeEmpty();
  for (const square of destroyer.squares) await game.click(WATERS, square);
  await expect(game.button("Destroyer, sunk")).toBeDisabled();

  await game.drag(await bow(game, "Cruiser"), await game.centre(WATERS, cruiser.from), async () => {
    if (cruiser.direction === "down") await page.keyboard.press("r");
  });
  await expect(page.getByText(`A wrong plot would cost ${TUNING.wrongPlotCost}`)).toBeVisible();
  await expect(game.button("Plot the Cruiser")).toHaveAttribute("aria-pressed", "true");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await game.button("Plot +900").dblclick();
  await expect(page.getByRole("log")).toContainText("Sea 1 cleared.");
  await expect(game.alert).toBeEmpty();
});

test("keys take up a ship, put it back, and plot it", async ({ game, page }) => {
  await game.open("?patrol&seed=7");
  await game.button("Plot the Cruiser").press("Enter");
  await expect(game.cell(WATERS, "C3")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(game.button("Plot the Cruiser")).toHaveAttribute("aria-pressed", "false");

  await game.button("Plot the Cruiser").press("Enter");
  await expect(game.cell(WATERS, "C3")).toBeFocused();
  if (cruiser.direction === "down") await page.keyboard.press("r");
  await game.cell(WATERS, cruiser.from).press("Enter");
  await expect(game.button("Plot +900")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.button("Cruiser, sunk")).toBeDisabled();
  await expect(page.getByText("everything now scores ×3")).toBeVisible();
});

test.describe("on a small phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a tap aims and Fire fires, and taps lay a ship, turn it and plot it", async ({ game, page }) => {
    await game.open("?patrol&seed=7");
    await game.tap(WATERS, destroyer.from);
    await game.button(`Fire ${destroyer.from}`).tap();
    await expect(game.cell(WATERS, destroyer.from)).toHaveAccessibleName(/hit/);

    const { x, y } = await bow(game, "Cruiser");
    await page.touchscreen.tap(x, y);
    if (cruiser.direction === "down") await game.button("Turn").tap();
    await game.tap(WATERS, cruiser.from);
    const last = game.cell(WATERS, cruiser.squares.at(-1));
    await expect(last).toHaveAttribute("aria-selected", "true");
    await game.tap(WATERS, cruiser.from);
    await expect(last).not.toHaveAttribute("aria-selected");
    await game.button("Cancel").tap();

    await page.touchscreen.tap(x, y);
    if (cruiser.direction === "down") await game.button("Turn").tap();
    await game.tap(WATERS, cruiser.from);
    await game.button("Plot +900").tap();
    await expect(game.button("Cruiser, sunk")).toBeDisabled();
  });
});
