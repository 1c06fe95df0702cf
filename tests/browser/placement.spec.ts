import { expect, test } from "../support/page";

const OWN = "Your fleet";
const squaresOf = async (game, ship) =>
  (await game.names(OWN)).filter((name) => name.endsWith(ship)).map((name) => name.split(",")[0]);

test.beforeEach(({ game }) => game.open("?play=cadet&seed=1"));

test("a ship is dragged from the dock, moved again, and dragged back", async ({ game }) => {
  const dock = await game.docked("cruiser", 3);
  await game.drag(dock, await game.centre(OWN, "B7"));
  expect(await squaresOf(game, "Cruiser")).toEqual(["B7", "C7", "D7"]);
  await game.drag(await game.centre(OWN, "D7"), await game.centre(OWN, "H2"));
  expect(await squaresOf(game, "Cruiser")).toEqual(["F2", "G2", "H2"]);
  await game.drag(await game.centre(OWN, "G2"), dock);
  expect(await squaresOf(game, "Cruiser")).toEqual([]);
});

test("a click, a right-click and R each turn a ship", async ({ game, page }) => {
  await game.say("place cruiser D5 across");
  await game.click(OWN, "E5");
  expect(await squaresOf(game, "Cruiser")).toEqual(["E4", "E5", "E6"]);
  await game.click(OWN, "E5", { button: "right" });
  expect(await squaresOf(game, "Cruiser")).toEqual(["D5", "E5", "F5"]);
  await game.drag(await game.centre(OWN, "D5"), await game.centre(OWN, "A1"), () => page.keyboard.press("r"));
  expect(await squaresOf(game, "Cruiser")).toEqual(["A1", "A2", "A3"]);
  await page.keyboard.press("r");
  await expect(game.command).toHaveValue("r");
});

test("a right-click turns the ship being dragged", async ({ game, page }) => {
  await game.drag(await game.docked("destroyer", 2), await game.centre(OWN, "C3"), async () => {
    await page.mouse.down({ button: "right" });
    await page.mouse.up({ button: "right" });
  });
  expect(await squaresOf(game, "Destroyer")).toEqual(["C3", "C4"]);
});

test("the footprint is green or red, and an illegal drop goes back and says why", async ({ game }) => {
  await game.say("place carrier A1 across", "place destroyer A5 across");
  const footprint = async (square) => {
    const { x, y, width, height } = await game.cell(OWN, square).boundingBox();
    const [red, green] = await game.colourAt({ x: x + width * 0.88, y: y + height * 0.1 }, 1);
    return red > green ? "red" : green > 140 ? "green" : "none";
  };
  await game.drag(await game.centre(OWN, "A5"), await game.centre(OWN, "G8"), () =>
    expect.poll(() => footprint("H8")).toBe("green"),
  );
  await game.drag(await game.centre(OWN, "G8"), await game.centre(OWN, "E1"), () =>
    expect.poll(() => footprint("F1")).toBe("red"),
  );
  await expect(game.alert).toHaveText("The Destroyer can't go there: it would overlap the Carrier.");
  expect(await squaresOf(game, "Destroyer")).toEqual(["G8", "H8"]);
});

test("pick up the Carrier, press Random, click the water: five ships on 17 squares", async ({
  game,
  page,
}) => {
  const { x, y } = await game.docked("carrier", 5);
  await page.mouse.click(x, y);
  await game.button("Random").click();
  const before = await game.names(OWN);
  await game.click(OWN, before.find((name) => name.endsWith("water")).split(",")[0]);
  expect(await game.names(OWN)).toEqual(before);
  expect(before.filter((name) => !name.endsWith("water"))).toHaveLength(17);
  await game.button("Clear").click();
  expect((await game.names(OWN)).filter((name) => !name.endsWith("water"))).toEqual([]);
});

test("a ship clicked in the dock is placed by the next click", async ({ game, page }) => {
  const { x, y } = await game.docked("destroyer", 2);
  await page.mouse.click(x, y);
  await game.click(OWN, "J10");
  expect(await squaresOf(game, "Destroyer")).toEqual(["I10", "J10"]);
});

test("after a resize, a dragged ship stays under the pointer", async ({ game, page }) => {
  await page.setViewportSize({ width: 1300, height: 720 });
  await expect(page.locator("canvas")).toHaveJSProperty("width", 1300);
  await game.drag(await game.docked("battleship", 4), await game.centre(OWN, "G9"));
  expect(await squaresOf(game, "Battleship")).toEqual(["G9", "H9", "I9", "J9"]);
});
