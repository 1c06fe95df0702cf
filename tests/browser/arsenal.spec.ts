import { expect, test } from "../support/page";

const ENEMY = "Enemy waters";

async function chargeUp(game, weapon) {
  await game.open("?play=cadet&seed=1&pace=instant&arms=arsenal");
  await game.say("random", "ready");
  for (const square of ["A1", "J1", "A10", "J10", "B2", "I2", "B9", "I9", "C1", "H1", "C10", "H10"]) {
    await expect(game.button("Fire")).not.toHaveClass(/dim/);
    if (await game.button(weapon).isEnabled()) return;
    await game.say(`fire ${square}`);
  }
}

test("a ping is previewed, cancelled and launched, and its count stays on the chart", async ({
  game,
  page,
}) => {
  await chargeUp(game, "Sonar");
  expect((await game.button("Sonar").boundingBox()).height).toBeGreaterThan(60);
  const meter = page.locator(".charges:has(b)").first();
  const [pips, gain] = [await meter.locator(".pips").boundingBox(), await meter.locator("b").boundingBox()];
  expect(gain.x).toBeGreaterThanOrEqual(pips.x + pips.width);
  await page.keyboard.type("sonar D6");
  await expect(game.button("Fire")).toHaveText("Ping D6");
  await game.command.fill("");
  await game.button("Sonar").click();
  await expect(game.status).toHaveText("Sonar: pick an area");
  await page.keyboard.press("Escape");
  await expect(game.button("Sonar")).toHaveAttribute("aria-pressed", "false");
  await game.button("Sonar").click();
  await game.click(ENEMY, "F5");
  await expect(game.grid(ENEMY)).toHaveAccessibleDescription(/Ping at F5: \d ship/);
  await expect(game.button("Sonar")).toBeDisabled();
});

test("the Arcade dialog gives each weapon's price", async ({ game, page }) => {
  await game.open();
  await game.button("Arcade").click();
  await game.button("See the arsenal").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toContainText([
    "3 charges",
    "4 charges",
    "4 charges",
  ]);
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a torpedo is aimed with one tap, turned, and launched with another", async ({ game }) => {
    await chargeUp(game, "Torpedo");
    await game.button("Sonar").tap();
    await game.button("Cancel").tap();
    await expect(game.status).toHaveText(/Your shot/i);
    await game.button("Torpedo").tap();
    await game.tap(ENEMY, "E5");
    await expect(game.button("Fire")).toHaveText("Torpedo 5");
    await game.button("Turn").tap();
    await expect(game.button("Fire")).toHaveText("Torpedo E");
    await game.tap(ENEMY, "E5");
    await expect(game.lines.filter({ hasText: "You launch" })).toContainText("column E from the top");
  });
});
