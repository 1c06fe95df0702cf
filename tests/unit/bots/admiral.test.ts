import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { describe, expect, onTestFinished, test } from "vitest";
import { BOTS, botService, oddsOf } from "../../../src/bots";
import { habitsIn } from "../../../src/bots/admiral";
import { beliefsFrom } from "../../../src/bots/admiral/beliefs";
import { estimate } from "../../../src/bots/admiral/estimate";
import { hitChance, prospectsOf } from "../../../src/bots/admiral/prospects";
import { bestOf } from "../../../src/bots/bot";
import { mean } from "../../../src/cli/arena/statistics";
import {
  CLASSIC,
  draftOf,
  indexOf,
  presetRules,
  randomFleet,
  seeded,
  shipsAfloat,
  unexplored,
  VARIANTS,
} from "../../../src/engine";
import { MEMORY } from "../../../src/match/documents/memory";
import { memoryText } from "../../../src/match/text";
import { fleetsIn } from "../../../src/odds/fleets";
import { sumBySquare, tablesFor } from "../../../src/odds/placements";
import { positionOf } from "../../../src/odds/position";
import { openStore } from "../../../src/platform/storage";
import { STYLES } from "../../bench/styles";
import { CLI, run } from "../../support/command";
import { chart, fireAt, hunt, SPREAD, SQUARES, shotBy } from "../../support/fixtures";
import { memoryStorage } from "../../support/memoryStorage";
import { table } from "../../support/table";

function memoryOf(style, games, spacing = "touch") {
  const hide = STYLES[style](seeded(4));
  return Array.from({ length: games }, () => ({ fleet: hide(), variant: VARIANTS.classic, spacing }));
}

test("it takes a certain hit at once", () => {
  expect(shotBy(BOTS.admiral, chart("A1=hit A2=miss"), seeded(1))).toBe("B1");
});

test("over every fleet left in its endgames, it needs fewer shots than firing at the likeliest square", () => {
  const likeliest = {
    aim({ chart: shots }) {
      const { onSquare } = oddsOf(shots, CLASSIC);
      return bestOf(unexplored(shots, CLASSIC), (square) => onSquare[indexOf(square, CLASSIC)]);
    },
  };
  // Every fleet is as likely as any other here.
  const admiral = { aim: (sight, random) => BOTS.admiral.aim({ ...sight, prior: "uniform" }, random) };
  const savings = Array.from({ length: 8 }, (_, seed) => {
    const game = hunt(BOTS.captain, randomFleet(seeded(seed), CLASSIC), seeded(seed));
    const starts = game.map((_, count) => game.slice(0, count));
    const start =
      starts[starts.findLastIndex((shots, i) => i < 20 || oddsOf(shots, CLASSIC).fleets > 50) + 1];
    const fleets = fleetsIn(positionOf(start, CLASSIC), "touch", { steps: Infinity }).map((placements) =>
      draftOf(placements.map((placement) => tablesFor(CLASSIC).placements[placement])),
    );
    const needs = (bot) => mean(fleets.map((fleet) => hunt(bot, fleet, seeded(seed), start).length));
    return needs(likeliest) - needs(admiral);
  });
  expect(Math.min(...savings)).toBeGreaterThanOrEqual(0);
  expect(mean(savings)).toBeGreaterThan(0);
});

test("within one game, it notices a player who hugs the edges", () => {
  const hide = STYLES.edges(seeded(2));
  for (let seed = 0; seed < 5; seed++) {
    const lateShots = hunt(BOTS.admiral, hide(), seeded(seed)).slice(16);
    expect(lateShots.filter(({ square }) => !/^[AJ]|^.10?$/.test(square)).length).toBeLessThanOrEqual(3);
  }
});

test.each([
  ["uniform", []],
  ["edges", ["edges"]],
  ["apart", ["apart"]],
  ["clustered", ["together"]],
  ["corner", ["corner"]],
  ["same layout", ["repeat"]],
  ["two smallest on the rim", ["byShip"]],
])("after ten games of the %s style it has found %j", (style, habits) => {
  expect(habitsIn(memoryOf(style, 10))).toEqual(habits);
});

test("ships kept apart by the rules are not taken for a habit", () => {
  expect(habitsIn(memoryOf("apart", 10, "apart"))).toEqual([]);
});

test("it uses a hit's name: only the Destroyer fits beside these misses", () => {
  const shots = (ship) => [...chart("C1=miss"), { square: "A1", answer: { kind: "hit", ship } }];
  const rules = { ...CLASSIC, reveal: "hit" };
  const chanceAcross = (ship) => {
    const beliefs = beliefsFrom({ memory: [], rules, prior: "uniform" }).slice(0, 1);
    return hitChance(prospectsOf(positionOf(shots(ship), rules), beliefs, seeded(1)), indexOf("B1", rules));
  };
  expect(chanceAcross("destroyer")).toBeGreaterThan(0.45);
  expect(chanceAcross("carrier")).toBeLessThan(0.15);
});

test("it expects more of a stranger's corners, unless its prior is uniform", () => {
  const corner = (prior) =>
    hitChance(
      prospectsOf(positionOf([], CLASSIC), beliefsFrom({ memory: [], rules: CLASSIC, prior }), seeded(1)),
      0,
    );
  expect(corner("people")).toBeGreaterThan(corner("uniform") + 0.015);
});

test.each([
  ["sea-battle", 0.03],
  ["german", 0.08],
])("its opening chances for %s are within %f of the odds", (preset, tolerance) => {
  const rules = { ...CLASSIC, ...presetRules(preset) };
  const [plain] = beliefsFrom({ memory: [], rules, prior: "uniform" });
  const { fleets, onSquare } = oddsOf([], rules);
  const chances = sumBySquare(tablesFor(rules), estimate(positionOf([], rules), plain, seeded(1)).unhit);
  expect(Math.max(...chances.map((chance, cell) => Math.abs(chance - onSquare[cell] / fleets)))).toBeLessThan(
    tolerance,
  );
});

test("its fleets vary", () => {
  const random = seeded(1);
  expect(
    new Set(Array.from({ length: 200 }, () => JSON.stringify(BOTS.admiral.hide(random, CLASSIC)))).size,
  ).toBe(200);
});

describe("its memory", () => {
  const tab = (storage, ports) => table({ ports: { store: openStore(() => storage), ...ports } });

  test("holds only finished games against it, is fixed for the length of a game, and can be erased", async () => {
    const storage = memoryStorage();
    const told = [];
    const aim = (brief) => {
      told.push(brief.memory.length);
      return botService.aim(brief);
    };
    const game = tab(storage, { bots: { ...botService, aim } });
    await game.say(
      "play captain",
      "random",
      "ready",
      "resign",
      "play admiral",
      "random",
      "ready",
      "A1",
      "play admiral",
      "yes",
    );
    expect(game.app.view().memory.games).toBe(0);
    for (let games = 0; games < 2; games++) {
      await game.deploy(SPREAD);
      await game.say("resign", "rematch");
    }
    const later = tab(storage);
    await later.wait(0);
    expect(memoryText(later.app.view().memory)).toMatch(/^The Admiral remembers 2 games: you tend to /);

    await game.say("random", "ready", "forget", "A1");
    expect(told.at(-1)).toBe(2);
    expect(tab(storage).app.view().memory.games).toBe(0);
  });

  test("the frozen sample of version 1 opens whole", () => {
    const storage = memoryStorage({
      "battleship.memory": readFileSync("tests/data/stored/memory-v1.json", "utf8"),
    });
    expect(openStore(() => storage).read(MEMORY)).toEqual([
      { fleet: SPREAD, variant: VARIANTS.classic, spacing: "apart" },
    ]);
  });
});

test("a watched game shows each bot's odds, and leaving it cancels the count", async () => {
  const counts = [];
  const odds = (position, cancel) => new Promise((resolve) => counts.push({ ...position, cancel, resolve }));
  const game = table({ ports: { bots: { ...botService, odds } }, heatMaps: true });
  expect(counts).toEqual([]);
  game.type("watch cadet cadet");
  const even = { exact: true, fleets: 100, onSquare: SQUARES.map(() => 17) };
  counts[0].resolve(even);
  await game.until(() => counts.length === 2);
  expect(game.match().waters.map(({ heat }) => heat.odds)).toEqual([even, even]);
  expect(counts[1].chart).toEqual(game.match().waters[1].shots);
  game.type("quit");
  expect(counts[1].cancel.aborted).toBe(true);
});

describe("battleship assist", () => {
  test("sinks a fleet that it is never shown, and does better each time it meets the same one", async () => {
    const bot = spawn(process.execPath, [CLI, "assist", "--seed", "1"]);
    onTestFinished(() => bot.kill());
    const lines = createInterface({ input: bot.stdout })[Symbol.asyncIterator]();
    const scores = [];
    for (const next of ["again", "again", "new", "quit"]) {
      let shots = [];
      while (shipsAfloat(shots, CLASSIC).length > 0) {
        shots = fireAt(SPREAD, shots, /^Fire (\w+)$/.exec((await lines.next()).value)[1]);
        const { kind, ship = "" } = shots.at(-1).answer;
        bot.stdin.write(`${kind} ${ship}\n`);
      }
      expect((await lines.next()).value).toContain(`Sunk in ${shots.length} shots`);
      scores.push(shots.length);
      bot.stdin.write(`${next}\n`);
    }
    expect(scores[2]).toBeLessThan(Math.min(scores[0], scores[3]) - 8);
  });

  test("an answer that no fleet could give is refused with the reason, and asked again", () => {
    const [shot, ...rest] = run(["assist"], "sunk carrier\nperhaps\nmiss\n").stdout.split("\n");
    expect(rest.slice(0, 4)).toEqual([
      expect.stringContaining("Carrier is 5 squares long"),
      shot,
      expect.stringContaining('Answer "miss"'),
      shot,
    ]);
    expect(rest[4]).not.toBe(shot);
    expect(run(["assist"], "miss\n".repeat(90)).stdout).toContain("can't be a miss");
    expect(run(["assist"], "hit\n".repeat(20)).stdout).toContain("can't be a plain hit");
  });
});
