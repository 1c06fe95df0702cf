import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { MEDAL_NAMES } from "../../../../src/match/model";
import { announcements, shareText } from "../../../../src/match/text";
import { openStore } from "../../../../src/platform/storage";
import { SPREAD, shipSquares, waterSquares } from "../../../support/fixtures";
import { memoryStorage } from "../../../support/memoryStorage";
import { reloaded } from "../../../support/reloaded";
import { scripted, table } from "../../../support/table";

const SHIP = shipSquares(SPREAD);
const WATER = waterSquares(SPREAD);
const sample = (name) => readFileSync(`tests/data/stored/${name}.json`, "utf8");
const medalsOf = (game) => game.app.view().ending.medals.map(({ medal }) => medal);

function tab(storage = memoryStorage(), botShots = WATER, options = {}) {
  const store = openStore(() => storage);
  const ports = { store, bots: scripted(SPREAD, botShots) };
  return reloaded(table({ ports, seed: undefined, ...options }), store);
}

async function play(game, shots, start = "play captain") {
  game.type("pace instant");
  await game.say(start);
  await game.deploy(SPREAD);
  await game.say(...shots);
  return game;
}

test("the ending waits for the survivors to surface, can be skipped to, and gives way to the boards", async () => {
  const game = await play(tab(), ["pace normal"]);
  const outcome = () => game.app.view().ending?.outcome;
  game.type("resign");
  expect([game.app.view().match.phase, outcome()]).toEqual(["over", undefined]);
  game.app.signal({ type: "skip" });
  expect(outcome()).toBe("defeat");
  game.type("see boards");
  expect(outcome()).toBeUndefined();
  game.type("result");
  expect(outcome()).toBe("defeat");
  game.type("debrief");
  expect(outcome()).toBeUndefined();
  game.type("back");
  expect(outcome()).toBe("defeat");
  await game.say("same fleet");
  game.type("resign");
  expect(await game.until(outcome, 100)).toBe(1600);
});

describe("high scores", () => {
  test("a defeat sets none, however many hits it made", async () => {
    const game = await play(tab(memoryStorage(), SHIP), [WATER[0], ...SHIP.slice(0, 16)]);
    expect(game.app.view()).toMatchObject({
      ending: { outcome: "defeat", unranked: "defeat" },
      highScore: undefined,
      records: { highScores: [] },
    });
  });

  test("a defeat without a hit is not called well fought", async () => {
    const game = await play(tab(memoryStorage(), SHIP), WATER.slice(0, 17));
    expect(announcements(game.app.view().match).at(-1)).toBe(
      "Captain wins. Their fleet got away without a scratch.",
    );
  });

  test("a hint says its cost first, and costs nothing until it is asked for again", async () => {
    const game = await play(tab(), []);
    await game.say("hint");
    expect([game.refusals, game.match().hinted]).toEqual([[{ reason: "hintCosts" }], false]);
    await game.say("hint", ...SHIP);
    expect(game.app.view().ending.unranked).toBe("hinted");
  });

  test("with none at stake, a hint comes at once", async () => {
    const game = await play(tab(memoryStorage(), WATER, { seed: 7 }), ["hint"]);
    expect(game.app.view().match.hinting).toBe(true);
  });
});

describe("a series", () => {
  test("counts rematches, outlasts a reload, and ends with a new game, though the clock stands still", async () => {
    const now = vi.spyOn(Date, "now").mockReturnValue(1_800_000_000_000);
    onTestFinished(() => now.mockRestore());
    const storage = memoryStorage();
    await play(await play(tab(storage), SHIP), ["resign"], "rematch");
    const game = tab(storage);
    expect(game.app.view().series).toEqual({ wins: [1, 1], draws: 0 });
    await game.say("play cadet");
    expect(game.app.view().series).toEqual({ wins: [0, 0], draws: 0 });
  });

  test("the same fleet goes straight to battle, or can be placed in a rematch", async () => {
    const game = await play(tab(), [...SHIP, "same fleet"]);
    expect(game.app.view().match).toMatchObject({ canFire: true, waters: [{ ships: SPREAD }, {}] });
    await game.say("resign", "rematch", "same fleet");
    expect(game.app.view().match).toMatchObject({ phase: "placement", waters: [{ ships: SPREAD }, {}] });
  });

  test("a first game has no fleet to bring back", async () => {
    const game = tab();
    await game.say("play captain");
    expect(game.app.view().allowed).not.toContain("sameFleet");
  });
});

describe("medals", () => {
  test("are new once, and then only earned again", async () => {
    const game = await play(tab(), SHIP);
    const first = ["captain", "openingShot", "hotStreak", "bigGame", "sharpshooter", "unsinkable"];
    expect(game.app.view().ending.medals).toEqual(first.map((medal) => ({ medal, isNew: true })));
    await game.say("same fleet", ...SHIP, "same fleet", ...SHIP);
    expect(game.app.view().ending.medals.filter(({ isNew }) => isNew)).toEqual([
      { medal: "hatTrick", isNew: true },
    ]);
    expect(medalsOf(game)).toContain("sameAgain");
    expect(game.app.view().ending.toTry).toEqual([
      "admiral",
      "needle",
      "lastAfloat",
      "comeback",
      "downTogether",
      "openWater",
    ]);
  });

  test.each([
    [
      ["play captain"],
      ["captain", "admiral", "sharpshooter"],
      ["cadet", "lieutenant", "broadside", "islander", "company"],
    ],
    [
      ["rules salvo first", "play cadet"],
      ["cadet", "broadside"],
      ["downTogether", "fullArsenal"],
    ],
    [["arcade"], ["fullArsenal"], ["sharpshooter"]],
    [["play echo"], ["openingShot"], ["hotStreak"]],
    [["variant islands", "play cadet"], ["islander"], ["paperNavy"]],
    [["board 9x9", "play cadet"], [], MEDAL_NAMES],
    [["mission 1"], [], ["cadet", "admiral", "hatTrick", "company"]],
    [["play two", "random", "ready", "continue"], ["company"], MEDAL_NAMES.slice(0, -1)],
  ])("after %j, only those in reach are suggested", async (lines, offered, withheld) => {
    const game = table({ settings: { pace: "instant" } });
    await game.say(...lines, "random", "ready", "resign");
    const { toTry } = game.app.view().ending;
    expect(toTry).toEqual(expect.arrayContaining(offered));
    expect(toTry.filter((medal) => withheld.includes(medal))).toEqual([]);
  });

  test.each([
    ["needle", WATER, SHIP.toReversed()],
    ["downTogether", SHIP, SHIP],
    ["lastAfloat", [...SHIP.slice(0, 16), ...WATER], SHIP],
    ["comeback", [...SHIP.slice(0, 9), ...WATER], [...WATER.slice(0, 9), ...SHIP]],
  ])("%s is earned by its feat", async (medal, botShots, shots) => {
    expect(medalsOf(await play(tab(memoryStorage(), botShots), shots))).toContain(medal);
  });

  test("Echo keeps its own records, and gives no medal for aim", async () => {
    const game = tab();
    await game.say("rules echo");
    await play(game, SHIP);
    const { highScores, standings } = game.app.view().records;
    expect(highScores.map(({ category }) => category)).toEqual(["echo"]);
    expect(Object.keys(standings)).toEqual(["echo"]);
    expect(medalsOf(game)).toEqual(["captain", "openingShot", "bigGame", "unsinkable"]);
  });

  test.each([["variant quick"], ["variant sea battle"], ["rules arsenal"]])(
    "echoes with %s count as custom",
    async (line) => {
      const game = tab();
      await game.say(line, "rules echo", "play captain", "random", "ready", "resign");
      expect(Object.keys(game.app.view().records.standings)).toEqual(["custom"]);
    },
  );

  test("a game given up earns none", async () => {
    expect(medalsOf(await play(tab(), [...SHIP.slice(0, 9), "resign"]))).toEqual([]);
  });

  test("the frozen samples open, and an import keeps the earlier of two awards", async () => {
    const { awards } = JSON.parse(sample("medals-v1"));
    const stored = tab(memoryStorage({ "battleship.medals": sample("medals-v1") }));
    expect(stored.app.view().medals).toEqual(awards);
    const game = await play(tab(), SHIP.toReversed());
    game.app.send({ type: "import", text: sample("backup-v3") });
    const exported = JSON.parse(game.app.backup()).medals.awards;
    expect(exported).toEqual(expect.arrayContaining(awards));
    expect(exported.map(({ medal }) => medal)).toContain("needle");
  });
});

test("what is shared names no square", async () => {
  const { match } = (await play(tab(), SHIP)).app.view();
  expect(shareText(match, "victory", 42_450).split("\n")).toEqual([
    "Battleship · Classic",
    "Victory over Captain in 17 shots",
    "🚢🚢🚢🚢🚢 Me",
    "💥💥💥💥💥 Captain",
    "Score 42,450",
  ]);
});
