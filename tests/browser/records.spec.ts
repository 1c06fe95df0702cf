import { expect, test } from "../support/page";

test("Records opens on the mission last played, by name, with no high scores or unplayed games", async ({
  game,
  page,
}) => {
  await game.open("?play=cadet&pace=instant");
  await game.say("random", "ready", "resign", "mission 1");
  await expect(page.locator(".placing")).toBeVisible();
  await game.say("random", "ready", "resign", "quit");
  await game.open();
  await game.button("Records").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("radio", { name: "Campaign" })).toBeChecked();
  await expect(dialog.getByRole("radio")).toHaveCount(2);
  await expect(dialog.getByRole("button", { name: "First Light" })).toBeVisible();
  await expect(dialog).not.toContainText(/high score/i);
});
