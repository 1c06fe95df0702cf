import AxeBuilder from "@axe-core/playwright";
import { shipsIn } from "../../src/engine";
import { firstCourse, fleetFor, TUNING } from "../../src/modes/patrol/rules";
import { expect, test } from "../support/page";

test.use({ contextOptions: { reducedMotion: "reduce" }, viewport: { width: 360, height: 640 } });

const setup = { seed: 7, grade: 1, vessel: "corvette", tuning: TUNING } as const;
const [last, ...rest] = shipsIn(fleetFor(setup, firstCourse(setup))).flatMap(({ squares }) => squares);

test("between seas, a refit and a course are chosen by pointer and keys, one for each press", async ({
  game,
  page,
}) => {
  const heading = (name) => page.getByRole("heading", { name });
  await game.open("?patrol&seed=7");
  await game.say(...rest.map((square) => `fire ${square}`));
  await game.click("Enemy waters", last, { clickCount: 2 });
  await expect(heading("Sea cleared")).toBeVisible();
  await expect(heading("Take one refit")).toBeVisible();
  expect((await new AxeBuilder({ page }).include(".between").analyze()).violations).toEqual([]);

  await page.getByRole("button", { name: /^2 · / }).dblclick();
  await expect(heading("Choose your course")).toBeFocused();
  await game.button("Your refits").click();
  await expect(heading("Your refits 1/5")).toBeVisible();
  await page.keyboard.press("Escape");

  await page.keyboard.press("ArrowUp");
  await expect(page.getByRole("button", { name: /^2 · Harder course/ })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.grid("Enemy waters")).toBeVisible();
});
