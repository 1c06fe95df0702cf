import { VARIANTS } from "../../src/engine";
import { expect, test } from "../support/page";

const OWN = "Your fleet";
const squaresOf = async (game, ship) =>
  (await game.names(OWN)).filter((name) => name.endsWith(ship)).map((name) => name.split(",")[0]);

test("twins are dragged, turned and taken back one by one", async ({ game }) => {
  await game.open("?play=cadet&variant=sea-battle");
  const dock = (id) => game.docked(id, 2, VARIANTS["sea-battle"]);
  await game.drag(await dock("destroyer3"), await game.centre(OWN, "B2"));
  await game.drag(await dock("destroyer"), await game.centre(OWN, "F6"));
  await game.click(OWN, "B2");
  expect(await squaresOf(game, "Destroyer")).toEqual(["B2", "B3", "F6", "G6"]);
  await game.drag(await game.centre(OWN, "B3"), await dock("destroyer3"));
  expect(await squaresOf(game, "Destroyer")).toEqual(["F6", "G6"]);
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a tap on land costs no turn, and the far corner of 12×12 is in reach", async ({ game, page }) => {
    await game.open("?play=cadet&seed=1&pace=instant&board=12x12&land=C3");
    await game.button("Random").tap();
    await game.button("Ready").tap();
    await expect(game.button("Hint")).toBeEnabled();
    const target = await page.locator(".in-play").getAttribute("aria-label");
    await game.tap(target, "C3");
    await expect(game.alert).toContainText("land");
    await game.tap(target, "L12");
    await game.button("Fire").tap();
    await expect(game.lines.filter({ hasText: "You fire" })).toHaveText([/L12/]);
  });
});
