import AxeBuilder from "@axe-core/playwright";
import { squaresOn } from "../../src/engine";
import { dailyPuzzle } from "../../src/modes/puzzle/rules";
import { expect, test } from "../support/page";

test.use({ contextOptions: { reducedMotion: "reduce" }, viewport: { width: 390, height: 780 } });

const MONDAY = "2026-12-21";
const { puzzle, solution } = dailyPuzzle(MONDAY);
const ships = squaresOn(puzzle).filter((_, i) => solution[i] === "ship" && puzzle.givens[i] === "unknown");

test("the daily puzzle is solved by pointer and keys, through a reload, and Back shows the streak", async ({
  game,
  page,
}) => {
  const expectMark = (square, mark) =>
    expect(game.cell("Puzzle", square)).toHaveAccessibleName(`${square}, ${mark}`);
  await page.clock.setFixedTime(new Date(`${MONDAY}T12:00`));
  await game.open();
  await game.button("Daily puzzle").click();

  await game.drag(await game.centre("Puzzle", "A4"), await game.centre("Puzzle", "C4"));
  await expectMark("A4", "water");
  await expectMark("C4", "water");
  await page.keyboard.press("Control+z");
  await expectMark("B4", "unknown");
  await game.button("Row 4: 0 ship squares, all marked").click();
  await expect(game.button("Row 4: 0 ship squares, finished")).toBeVisible();

  const [first, second, ...rest] = ships;
  await game.click("Puzzle", first, { clickCount: 2 });
  await game.cell("Puzzle", second).press("Enter");
  await page.keyboard.press("Space");
  await game.reload();
  await expectMark(first, "ship");
  await expectMark(second, "ship");
  await game.button("Hint").click();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  for (const square of rest) await game.click("Puzzle", square, { button: "right" });
  await expect(game.status).toContainText("with 1 hint. That's a 1-day streak.");
  await expect(game.button("Share")).toBeVisible();
  await page.goBack();
  await expect(game.button("Daily puzzle")).toHaveAccessibleDescription("Solved · 1-day streak");
});
