import { placing, SPREAD } from "../support/fixtures";
import { expect, test } from "../support/page";
import { scout } from "../support/scout";

test("a whole game, from the title to a draw, is played by typing alone", async ({ game }) => {
  await game.open("?seed=3&pace=instant");
  await game.say("play captain", ...placing(SPREAD), "ready");
  for (const square of scout("captain", 3, SPREAD).draw) await game.say(`Fire ${square}`);
  await expect(game.status).toHaveText("Draw.");
  await expect(game.lines.last()).toHaveText(/^Draw\. Both fleets went down/);
});

test.describe("in battle", () => {
  test.beforeEach(async ({ game }) => {
    await game.open("?play=cadet&seed=1&pace=instant");
    await game.say(...placing(SPREAD), "ready");
  });

  test("an offered shot is fired by Enter or yes, and lapses after anything else", async ({ game, page }) => {
    const offer = page.getByRole("alert").filter({ hasText: "Did you mean" });
    for (const [square, reply] of [
      ["E7", ""],
      ["E8", "yes"],
    ]) {
      await game.say(`blast ${square}`);
      await expect(offer).toContainText(`"fire ${square}"? Press Enter`);
      await game.say(reply);
      await expect(game.lines.filter({ hasText: `You fire at ${square}` })).toHaveCount(1);
    }
    await game.say("blast E9", "no", "", "shots");
    await expect(page.getByText(/You: E7 \w+, E8 \w+\./)).toBeVisible();
  });

  test("Draw Board shows both boards until the next command or Escape", async ({ game, page }) => {
    await game.say("b7", "Draw Board");
    const boards = page.locator("pre");
    await expect(boards).toBeInViewport({ ratio: 1 });
    expect(await boards.textContent()).toMatch(/^ 7 S S S( \.){7} +7 \. [oX]( \.){8}$/m);
    await game.say("shots");
    await expect(boards).toBeHidden();
    await expect(page.getByText(/You: B7 (hit|miss)\./)).toBeVisible();
    await game.say("help");
    await expect(page.getByRole("region", { name: "Commands" })).toContainText("draw board");
    await page.keyboard.press("Escape");
    await expect(page.getByRole("region")).toBeHidden();
  });

  test("typing b7 and clicking B7 mean the same square", async ({ game }) => {
    await game.say("b7");
    await game.click("Enemy waters", "B7");
    await expect(game.alert).toHaveText(/^Already fired at B7/);
  });

  test("a bad line names its cause and costs no turn", async ({ game, page }) => {
    for (const [line, cause] of [
      ["c", "row is missing"],
      ["K1", "columns run from A to J"],
      ["", "Type a command"],
      ["<b>dance</b>", "A square is a letter and a number"],
    ]) {
      await game.say(line);
      await expect(game.alert).toContainText(cause);
    }
    await game.command.fill(`fire C5 ${"x".repeat(200)}`);
    await page.keyboard.press("Enter");
    await expect(game.alert).toContainText("200 characters");
    await expect(game.lines).toHaveCount(0);
  });

  test("typing from anywhere reaches the box, which aims as it goes and keeps a history", async ({
    game,
    page,
  }) => {
    await game.button("Menu").focus();
    await game.say("fire a1");
    await page.keyboard.type("g6");
    await expect(game.button("Fire")).toHaveText("Fire G6");
    await page.keyboard.press("ArrowUp");
    await expect(game.command).toHaveValue("fire a1");
    await page.keyboard.press("ArrowDown");
    await expect(game.command).toHaveValue("g6");
  });

  test("cancelling a new game leaves this one untouched", async ({ game }) => {
    await game.say("a1", "play captain");
    await game.button("Keep it").click();
    await expect(game.lines).toHaveCount(2);
    await game.say("play captain", "yes");
    await expect(game.status).toHaveText("Place your fleet");
    await expect(game.lines).toHaveCount(0);
  });
});

test("a bad value in the address is reported and ignored", async ({ game }) => {
  await game.open("?play=cadet&pace=<i>warp</i>");
  await expect(game.alert).toHaveText("Ignored pace=<i>warp</i>: use normal, fast or instant.");
  await expect(game.status).toHaveText("Place your fleet");
});

test("a line is understood though its first key woke the demo, or turned a ship", async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  await page.clock.fastForward(10_000);
  await expect(page.getByText("Press any key")).toBeVisible();
  await page.keyboard.type("play cadet\n");
  await expect(game.status).toHaveText("Place your fleet");
  const { x, y } = await game.docked("carrier", 5);
  await page.mouse.click(x, y);
  await expect(page.getByText("Carrier: put it on the grid")).toBeVisible();
  await page.keyboard.type("random\nready\n");
  await expect(game.status).toHaveText("Your shot");
});
