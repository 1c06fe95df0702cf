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

test("a puzzle is pasted, typed or dropped, judged before the start, and kept through a reload", async ({
  game,
  page,
}) => {
  const bring = (type, text) =>
    page.evaluate(
      ([kind, content]) => {
        const data = new DataTransfer();
        if (kind === "drop") data.items.add(new File([content], "puzzle.csv"));
        else data.setData("text/plain", content);
        const event =
          kind === "drop"
            ? new DragEvent(kind, { dataTransfer: data })
            : new ClipboardEvent(kind, { clipboardData: data });
        document.body.dispatchEvent(event);
      },
      [type, text],
    );
  const dialog = page.getByRole("dialog");
  await game.open("?puzzle");
  await expect(game.button("Your own")).toBeVisible();
  await bring("paste", "fleet 1,1\n.. 1\n.. 1\n1 1");
  await expect(dialog).toContainText("No solution");
  await expect(game.button("Solve it")).toBeDisabled();
  await dialog.getByRole("textbox").fill("fleet 1,1\n... 1\n... 0\n... 1\n1 0 1");
  await expect(dialog).toContainText("several solutions");
  await bring("drop", "fleet;3;1\n<;;;;3\n;;;;?\n;;;#;1\n1;1;?;1;");
  await expect(dialog).toContainText("exactly one solution");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await game.button("Solve it").click();

  await expect(game.button("Row 2: no count given")).toBeVisible();
  await game.say("ship B1");
  await game.reload();
  await game.say("ship C1");
  await expect(game.status).toContainText("leave the streak as it is");
});
