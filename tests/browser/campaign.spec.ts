import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/page";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const expectNoViolations = async (page) =>
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

/** Fires beside a hit where there is one, and otherwise at every other square of the 7×7 board. */
function nextShot(names) {
  const open = [...names.keys()].filter((i) => names[i].includes("unexplored"));
  const beside = (i) => [i - 7, i + 7, i % 7 > 0 && i - 1, i % 7 < 6 && i + 1];
  const index =
    open.find((i) => beside(i).some((j) => names[j]?.includes(", hit"))) ??
    open.find((i) => i % 2) ??
    open[0];
  return names[index].split(",")[0];
}

test("a won mission is stamped on the chart and opens the next", async ({ game, page }) => {
  await game.open("?seed=1&pace=instant");
  await game.button("Campaign").click();
  await expect(game.button("Set sail")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await game.button("Win mission 1 first").click();
  await expect(game.alert).toContainText("Mission 2 is locked");
  await expectNoViolations(page);

  await page.getByRole("button", { name: /^Mission 1:/ }).click();
  await game.button("Set sail").click();
  await expect(page.getByText("Take a ship from here")).toBeVisible();
  await game.say("random", "ready");
  await expect(page.getByRole("list", { name: "Goal and stars" })).toContainText("0 of 3");
  const result = page.getByRole("region", { name: "Mission accomplished" });
  for (;;) {
    await expect(game.status).toHaveText(/Your shot|Mission accomplished/i);
    if (await result.isVisible()) break;
    await game.say(nextShot(await game.names("Enemy waters")));
  }
  await game.button("Next mission").press("Enter");
  await expect(page.getByRole("button", { name: /^Mission 1: .*, [123] of 3 stars/ })).toBeVisible();
  await expect(page.getByRole("region", { name: "Briefing" })).toContainText("Mission 2");
  await expect(game.button("Set sail")).toBeVisible();
  await page.goBack();
  await expect(game.button("Campaign")).toHaveAccessibleDescription(/^Mission 2 of 12 · [123] star/);
});

test("the chart marks a mission under way, and resumes it", async ({ game, page }) => {
  await game.open("?pace=instant");
  await game.say("mission 1");
  await expect(page.getByText("Take a ship from here")).toBeVisible();
  await game.say("random", "ready", "campaign");
  await expect(page.getByRole("button", { name: /^Mission 1: .*Under way, round 1$/ })).toBeVisible();
  await game.button("Resume").click();
  await expect(game.status).toHaveText(/Your shot/i);
});

test("a chart that can't be loaded says so, and the arcade still starts", async ({ game, page }) => {
  await game.open();
  await page.route("**/page-*.js", (route) => route.abort());
  await page.getByRole("button", { name: /^Campaign/ }).click();
  await expect(page.getByText("didn't load")).toBeVisible();
  await game.button("OK").click();
  await page.getByRole("button", { name: /^Arcade/ }).click();
  await game.button("See the arsenal").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Cadet/ })
    .click();
  await expect(page.locator(".headline")).toContainText("Arsenal");
});
