import { mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { shipAt, shipsIn, squaresOn, waterOn } from "../../src/engine";
import { startPatrol, TUNING } from "../../src/modes/patrol/rules";
import { dailyPuzzle } from "../../src/modes/puzzle/rules";
import { SPREAD } from "../support/fixtures";
import { scout } from "../support/scout";
import { playerWith } from "./player";
import { firefox } from "./puppeteer";
import { errorsIn, newSite } from "./site";
import { webkit } from "./webkit";

const [OWN, ENEMY] = ["Your fleet", "Enemy waters"];
const plan = scout("captain", 3, SPREAD);

const test = base.extend({
  downloads: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project, workerIndex }) => {
      const folder = join(project.outputDir, `downloads-${workerIndex}`);
      mkdirSync(folder, { recursive: true });
      await use(folder);
    },
    { scope: "worker" },
  ],

  driver: [
    async ({ downloads }, use, { project }) => {
      const driver = await { firefox, webkit }[project.name](downloads);
      await use(driver);
      await driver.close();
    },
    { scope: "worker" },
  ],

  /** Opens each address with nothing stored, and fails the test on any uncaught error. */
  game: async ({ driver }, use, info) => {
    const player = playerWith(driver);
    await driver.resize({ width: 1024, height: 640 });
    await use({
      ...player,
      open: async (query = "", site = {}) => player.open(`${await newSite(site)}${query}`),
    });
    if (info.errors.length > 0)
      writeFileSync(info.outputPath("last.png"), await driver.screenshot(), "base64");
    expect(await errorsIn(driver)).toBe("");
    await driver.goto("about:blank");
  },
});

test("a game is won by drag and click", async ({ game }) => {
  await game.open("?play=captain&seed=3&pace=instant");
  for (const { ship, from, squares } of shipsIn(SPREAD)) {
    await game.drag(await game.docked(ship, squares.length), await game.centre(OWN, from));
    await game.seesSquare(OWN, squares.at(-1), new RegExp(ship, "i"));
  }
  await game.press("Ready");
  for (const [i, square] of plan.win.entries()) {
    await expect.poll(game.lines, { intervals: [50] }).toHaveLength(2 * i);
    await game.seesStatus(/^Your/);
    await game.click(ENEMY, square);
  }
  await game.seesLine("You win. Five ships sunk in 17 shots.");
});

test("a game is typed from the title to its debrief", async ({ game }) => {
  await game.open("?seed=3&pace=instant");
  await game.say("play captain");
  await game.seesStatus("Place your fleet");
  await game.say("place submarine A7 across", "Draw Board");
  await game.sees("pre", / 7 S S S /);
  await game.say("random", "ready");
  for (const [i, square] of plan.win.entries()) {
    await expect.poll(game.lines, { intervals: [50] }).toHaveLength(2 * i);
    await game.say(i === 0 ? `Fire ${square}` : square);
  }
  await game.seesStatus("You win.");
  await game.say("debrief");
  await game.seesStatus("Debrief");
});

test("the demo starts by itself, a bot sinks a ship, and a key ends it", async ({ game }) => {
  await game.open("?seed=2");
  // The page keeps watch, since the show waits for nobody.
  await game.driver.evaluate(() => {
    window.fleets = new Set();
    new MutationObserver(() => {
      const rosters = [...document.querySelectorAll("[data-screen=attract] .caption span")];
      if (rosters.length === 2) window.fleets.add(rosters.map((node) => node.textContent).join());
    }).observe(document, { childList: true, characterData: true, subtree: true });
  });
  await game.until("fewer ships are afloat", () => window.fleets.size > 1);
  await game.driver.type("x");
  await game.box("[data-screen=title]");
});

test("a reload in mid-game loses nothing", async ({ game }) => {
  await game.open("?play=captain&seed=3&pace=fast");
  await game.say("random", "ready", plan.hits[0]);
  await game.seesLine(/^Captain fires/);
  const lines = await game.lines();
  await game.reload();
  await game.seesStatus(/^Your/);
  expect(await game.lines()).toEqual(lines);
  await game.click(ENEMY, plan.misses[0]);
  await game.seesLine(`You fire at ${plan.misses[0]}: miss.`);
});

test("the canvas shows water, a ship and a miss, each in its square", async ({ game }) => {
  const colour = (grid, square) => async () => {
    const [red, , blue] = await game.colourAt(await game.centre(grid, square));
    return red > 200 ? "white" : red > 60 ? "grey" : blue > 90 ? "blue" : "dark";
  };
  await game.open("?play=captain&seed=3&pace=instant", { allowsWebGL: true });
  await game.say("carrier A1 across");
  await expect.poll(colour(OWN, "H6")).toBe("blue");
  await expect.poll(colour(OWN, "C1")).toMatch(/grey|white/);
  await game.say("random", "ready", plan.misses[20]);
  await game.seesLine(/^Captain fires/);
  await expect.poll(colour(ENEMY, plan.misses[20])).toBe("white");
});

test("a patrol's first sea is cleared by shots and a dragged plot, and a refit is taken", async ({
  game,
}) => {
  const { fleet, sea } = startPatrol({ seed: 7, grade: 1, vessel: "corvette", tuning: TUNING });
  const [cruiser, destroyer] = shipsIn(fleet);
  const water = waterOn(sea.course.variant).find((square) => !shipAt(fleet, square));
  await game.open("?patrol&seed=7");
  for (const square of [water, ...destroyer.squares]) {
    await game.click(ENEMY, square);
    await game.seesSquare(ENEMY, square, /miss|hit|sunk/);
  }
  await game.sees("button", "Destroyer, sunk");
  const { x, y, height } = await game.box("[aria-label='Plot the Cruiser']");
  await game.drag(
    { x: x + height / 2, y: y + height / 2 },
    await game.centre(ENEMY, cruiser.from),
    async () => {
      if (cruiser.direction === "down") await game.driver.type("r");
    },
  );
  await game.press("Plot +900");
  await game.sees(".between", "Take one refit");
  await game.say("take 1");
  await game.sees(".between", "Choose your course");
});

test("a daily puzzle is solved by pointer and keys", async ({ game }) => {
  const day = "2025-01-06";
  const { puzzle, solution } = dailyPuzzle(day);
  const ships = squaresOn(puzzle).filter((_, i) => solution[i] === "ship" && puzzle.givens[i] === "unknown");
  await game.open(`?puzzle=${day}`);
  await game.drag(await game.centre("Puzzle", "A2"), await game.centre("Puzzle", "C2"));
  for (const square of ["A2", "B2", "C2"]) await game.seesSquare("Puzzle", square, "water");
  for (const mark of ["water", "ship"]) {
    await game.click("Puzzle", ships[0]);
    await game.seesSquare("Puzzle", ships[0], mark);
  }
  await game.say(`ship ${ships.slice(1).join(" ")}`);
  await game.seesStatus(/Solved/);
});

test("Export and Import carry an unfinished game to another site", async ({ game, downloads }) => {
  // A browser may create the file before it has the text.
  const saved = () =>
    readdirSync(downloads)
      .filter((name) => /^battleship-.*\.json$/.test(name))
      .map((name) => join(downloads, name))
      .find((path) => statSync(path, { throwIfNoEntry: false })?.size > 0);
  await game.open("?play=captain&seed=3&pace=instant");
  await game.say("random", "ready", plan.hits[0]);
  await game.seesLine(/^Captain fires/);
  const lines = await game.lines();
  for (const name of ["Menu", "Settings", "Export"]) await game.press(name);
  await expect.poll(saved).toBeDefined();

  await game.open();
  // Half a line keeps the demo away, however slow the machine.
  await game.driver.type("wait");
  await game.press("Settings");
  await game.box("input[type=file]");
  await game.driver.upload("input[type=file]", saved());
  await game.sees("dialog p", "unfinished games (1)");
  await game.reload();
  await game.say("resume");
  await expect.poll(game.lines).toEqual(lines);
});
