import { expect, test } from "../support/page";
import { catchGame } from "../support/probes";

const ENEMY = "Enemy waters";

test("an echo darkens the water, draws its diamond, explains itself once, and is picked out", async ({
  game,
  page,
}) => {
  const brightness = async (square) => {
    const { x, y } = await game.centre(ENEMY, square);
    return (await game.colourAt({ x, y }, 1)).reduce((sum, part) => sum + part);
  };
  const sentences = () =>
    page.evaluate(() =>
      window.game.scene
        .getScene("battle")
        .children.list.map(({ texture }) => texture.key)
        .filter((key) => key.includes("sentence")),
    );
  await page.addInitScript(catchGame);
  await game.open("?miss=echo&turn=again&play=cadet&seed=3&pace=instant");
  await game.say("random", "ready");
  await expect(game.status).toHaveText(/Your shot/i);
  await game.click(ENEMY, "E5");
  await expect.poll(sentences).toEqual([expect.stringContaining("The nearest ship is 3 steps away")]);
  await expect.poll(() => brightness("D4")).toBeLessThan(90);
  await expect.poll(() => brightness("G4")).toBeGreaterThan(450);

  // The sentence lies over this square.
  await game.click(ENEMY, "E9");
  await expect(game.lines.filter({ hasText: "You fire at E9" })).toHaveCount(1);
  await expect.poll(sentences).toEqual([]);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.click(ENEMY, "J1");
  await expect(game.lines.filter({ hasText: "You fire at J1" })).toHaveCount(1);
  await expect.poll(() => brightness("I2")).toBeGreaterThan(450);
  const lit = await brightness("I2");
  const { x, y } = await game.centre(ENEMY, "E5");
  await page.mouse.move(x, y);
  await expect.poll(() => brightness("I2")).toBeLessThan(lit * 0.8);
  expect(await brightness("G4")).toBeGreaterThan(450);

  // Numbers, diamonds and sentences come in endless variety, so none may outlast its game.
  await game.say("quit");
  const kept = () =>
    page.evaluate(() =>
      window.game.textures.getTextureKeys().filter((key) => /disc|diamonds|sentence/.test(key)),
    );
  await expect.poll(kept).toEqual([]);
});
