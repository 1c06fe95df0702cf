import AxeBuilder from "@axe-core/playwright";
import { placing, SPREAD } from "../support/fixtures";
import { expect, test } from "../support/page";
import { scout } from "../support/scout";

const plan = scout("cadet", 3, SPREAD);

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test.beforeEach(async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  // The game's own chance is fixed from outside, so that it doesn't count as a chosen seed.
  await page.addInitScript(() => {
    crypto.getRandomValues = (array) => array.fill(3);
  });
  await game.open("?play=cadet&pace=instant");
  await game.say(...placing(SPREAD), "ready", ...plan.win.slice(0, -1));
});

test("a high score is signed, shared, listed with its medals, reopened and erased", async ({
  game,
  page,
}) => {
  await game.click("Enemy waters", plan.win.at(-1));
  await expect(page.getByRole("heading", { name: "Victory" })).toBeVisible();
  await expect(page.getByLabel("Initials")).toBeFocused();
  await game.say("abcd");
  await expect(page.getByText("Saved: ABC is number 1.")).toBeVisible();
  await expect(game.button("Rematch")).toBeFocused();
  await game.button("Share").click();
  await expect(game.button("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/in 17 shots.*#replay=/s);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await game.open();
  await game.button("Records").click();
  await expect(page.getByRole("img", { name: /^Your aim: \d+%$/ })).toBeVisible();
  await expect(page.getByRole("row", { name: "1 ABC Cadet 14,150" })).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: "Beat the Cadet" })).not.toContainText("Not yet");
  await expect(page.getByRole("listitem").filter({ hasText: "Beat the Admiral" })).toContainText("Not yet");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.getByRole("button", { name: "You v Cadet" }).click();
  await expect(game.status).toHaveText("Debrief");
  for (const name of ["Back", "Records", "Erase records", "Erase them"]) await game.button(name).click();
  await expect(page.getByText("No high scores yet")).toBeVisible();
});

test("a typist's next command is not taken for initials", async ({ game, page }) => {
  const initials = page.getByLabel("Initials");
  await game.say(plan.win.at(-1));
  await expect(initials).toBeFocused();
  await page.keyboard.type("see boards\n");
  await expect(initials).toBeHidden();
  await game.say("xy", "hlp", "zz", "result");
  await expect(initials).toHaveValue("XY");
});

test("after a click, too, a command in the initials box is obeyed and signs nothing", async ({
  game,
  page,
}) => {
  await game.click("Enemy waters", plan.win.at(-1));
  await expect(page.getByLabel("Initials")).toBeFocused();
  await page.keyboard.type("rematch\n");
  await expect(game.button("Ready")).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("REM");
});

test("with storage full, initials are not called saved", async ({ game, page }) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await game.click("Enemy waters", plan.win.at(-1));
  await expect(page.getByLabel("Initials")).toBeFocused();
  await game.say("abc");
  await expect(page.locator("#high-score")).toHaveText("ABC is number 1.");
  await expect(page.getByText("Not saved: storage is full.")).toBeVisible();
});
