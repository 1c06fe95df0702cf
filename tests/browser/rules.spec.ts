import { expect, test } from "../support/page";

const ENEMY = "Enemy waters";

test("rules are explained, remembered, and shown in play; a salvo is marked and fired together", async ({
  game,
  page,
}) => {
  await game.open("?pace=instant");
  await game.button("More…").click();
  await page.getByLabel("Salvo").check();
  await expect(page.getByText("one shot for each ship")).toBeVisible();
  await game.reload();
  await game.play("Cadet");
  for (const name of ["Random", "Ready"]) await game.button(name).click();
  await expect(page.getByText("Round 1 · Salvo")).toBeVisible();

  for (const square of ["A1", "B2", "C3", "B2", "D4", "E5"]) await game.click(ENEMY, square);
  await game.button("Fire").click();
  await expect(game.alert).toContainText("5 shots");
  for (const square of ["F6", "G7"]) await game.click(ENEMY, square);
  await expect(game.alert).toContainText("salvo is full");
  await game.button("Fire").click();
  await expect(game.lines).toHaveText([/A1/, /C3/, /D4/, /E5/, /F6/, ...Array(5).fill(/^Cadet/)]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("two players mark salvos by touch and by keys", async ({ game, page }) => {
    await game.open("?play=two&turn=salvo&pace=instant");
    for (const name of ["Random", "Ready", "Continue", "Random", "Ready"]) await game.button(name).tap();
    for (const square of ["A1", "B2", "C3", "D4", "E5"]) await game.tap("Player 2's waters", square);
    await game.button("Fire").tap();
    await expect(game.status).toHaveText("Player 2's salvo of 5");
    await page.keyboard.press("Escape");
    for (let shot = 0; shot < 5; shot++)
      for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
    await page.keyboard.press("Enter");
    await expect(game.lines).toHaveCount(10);
  });
});

test("with no touching, a ship dragged into another's margin goes back and says why", async ({ game }) => {
  await game.open("?play=cadet&spacing=apart");
  await game.say("place carrier A1 across");
  await game.drag(await game.docked("destroyer", 2), await game.centre("Your fleet", "F2"));
  await expect(game.alert).toHaveText("The Destroyer can't go there: it would touch the Carrier.");
  await expect(game.cell("Your fleet", "F2")).toHaveAccessibleName("F2, water");
});
