import AxeBuilder from "@axe-core/playwright";
import { shipsIn } from "../../src/engine";
import { startPatrol, TUNING } from "../../src/modes/patrol/rules";
import { expect, test } from "../support/page";

const { fleet } = startPatrol({ seed: 3, grade: 1, vessel: "corvette", tuning: TUNING });

test("a patrol's ending is signed, outlives a reload, and leads to the next patrol and the port", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  // The game's own chance is fixed from outside, so that it doesn't count as a chosen seed.
  await page.addInitScript(() => {
    crypto.getRandomValues = (array) => array.fill(3);
  });
  const heading = page.getByRole("heading", { name: "Lost in sea 1" });
  await game.open("?patrol&pace=instant");
  await expect(game.grid("Enemy waters")).toBeVisible();
  await game.say(`fire ${shipsIn(fleet)[0].squares[0]}`, "resign");
  await expect(page.getByLabel("Initials")).toBeFocused();
  await game.say("abc");
  await game.reload();
  await expect(heading).toBeVisible();
  await expect(page.getByText("Saved: ABC is number 1.")).toBeVisible();
  await expect(game.button("Sail again")).toBeFocused();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await game.button("Sail again").click();
  await expect(game.grid("Enemy waters")).toBeVisible();
  await game.say("resign");
  await expect(page.getByText(`Your best at this grade is ${TUNING.hitPoints}.`)).toBeVisible();

  await game.button("Port").click();
  await page.getByText("High scores").click();
  await expect(page.getByRole("row", { name: `1 ABC Corvette 1 ${TUNING.hitPoints}` })).toBeVisible();
  await page.getByRole("radio", { name: "2 locked" }).check();
  await expect(page.getByText("Complete a patrol at grade 1.")).toBeVisible();
  await expect(game.button("Sail")).toBeDisabled();
  await page.keyboard.press("ArrowLeft");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await game.button("Sail").click();
  await expect(game.grid("Enemy waters")).toBeVisible();
});
