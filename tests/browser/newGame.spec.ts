import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/page";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const violationsIn = async (page) =>
  (await new AxeBuilder({ page }).include("dialog").analyze()).violations.map(({ id }) => id);

test("a preset brings its rules, and starts against the chosen opponent", async ({ game, page }) => {
  await game.open();
  await game.button("New game: Classic, against the Lieutenant").click();
  await page.getByRole("radio", { name: /^German/ }).check();
  await expect(page.getByLabel("No touching")).toBeChecked();
  expect(await violationsIn(page)).toEqual([]);
  await page.getByRole("radio", { name: /^Quick/ }).check();
  await page.getByRole("radio", { name: "Cadet" }).check();
  await game.button("Start").click();
  await expect(game.grid("Your fleet").getByRole("gridcell")).toHaveCount(49);
});

test("the editor paints by drag and keys, loses nothing, and shares only what can be played", async ({
  game,
  page,
}) => {
  await game.open("?variant=quick");
  await page.getByRole("button", { name: "New game" }).click();
  const openEditor = () => page.getByRole("button", { name: /^Custom/ }).click();
  const land = async () =>
    (await game.names("Land")).filter((name) => name.endsWith("land")).map((name) => name.slice(0, 2));
  await page.getByRole("radio", { name: "Two players" }).check();
  await openEditor();
  await game.drag(await game.centre("Land", "C2"), await game.centre("Land", "G2"));
  await game.cell("Land", "A1").focus();
  for (const key of ["Space", "Shift+ArrowDown"]) await page.keyboard.press(key);
  await game.button("Columns: one fewer").click();
  await expect.poll(land).toEqual(["A1", "A2", "C2", "D2", "E2", "F2"]);

  for (const name of ["Battleship", "Cruiser", "Destroyer"]) await game.button(`${name}: one fewer`).click();
  await expect(game.button("Use this")).toBeDisabled();
  await expect(game.button("Copy link")).toHaveCount(0);
  expect(await violationsIn(page)).toEqual([]);
  await game.button("Back").click();
  await expect(page.getByRole("radio", { name: /^Quick/ })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Two players" })).toBeChecked();

  await game.reload();
  await page.getByRole("button", { name: "New game" }).click();
  await openEditor();
  for (const name of ["Columns: one more", "Gunboat: one more", "Copy link"]) await game.button(name).click();
  const link = await page.getByLabel("Link to this game").inputValue();
  await game.button("Use this").click();
  await expect(page.getByRole("button", { name: /^Custom 7×7 · 1 ship/ })).toBeVisible();

  await page.evaluate(() => localStorage.clear());
  await game.open(`${new URL(link).search}&play=cadet`);
  await expect(game.cell("Your fleet", "G2")).toHaveAccessibleName("G2, land");
});
