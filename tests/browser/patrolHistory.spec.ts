import { expect, test } from "../support/page";

test("reload, Back and Forward come back to the same patrol and the same ending", async ({ game, page }) => {
  const fired = page
    .getByRole("grid", { name: "Enemy waters" })
    .getByRole("gridcell", { name: /^A1, (miss|hit)/ });
  const ending = page.getByText(/Patrol over/).first();
  async function comesBackTo(shown) {
    await expect(shown).toBeAttached();
    await game.reload();
    await expect(shown).toBeAttached();
    await page.goBack();
    await expect(game.button("Play")).toBeVisible();
    await page.goForward();
    await expect(shown).toBeAttached();
  }
  await game.open("?patrol&pace=instant");
  await game.say("fire a1");
  await comesBackTo(fired);
  await game.say("resign");
  await comesBackTo(ending);
});
