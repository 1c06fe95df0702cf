import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CLASSIC } from "../../../../src/engine";
import { categoriesPlayed } from "../../../../src/match/model";
import { aimsIn } from "../../../../src/match/records/aims";
import { scoreOf } from "../../../../src/match/records/score";
import { openStore } from "../../../../src/platform/storage";
import { chartOf, SPREAD, shipSquares, waterSquares } from "../../../support/fixtures";
import { memoryStorage } from "../../../support/memoryStorage";
import { reloaded } from "../../../support/reloaded";
import { scripted, table } from "../../../support/table";

const SHIP = shipSquares(SPREAD);
const WATER = waterSquares(SPREAD);

function tab(storage, options = {}) {
  const store = openStore(() => storage);
  return reloaded(
    table({ ports: { store, bots: scripted(SPREAD, WATER) }, seed: undefined, ...options }),
    store,
  );
}

async function win(game, ...before) {
  await game.say("play captain");
  await game.deploy(SPREAD);
  await game.say(...before, ...SHIP);
  return game.app.view().records;
}

test("the score rewards streaks, few shots, survivors and rank", () => {
  const fired = chartOf(SPREAD, [...SHIP.slice(0, 2), WATER[0], ...SHIP.slice(2)]);
  // Streaks of 2 and of 15: 1+2, then 1+2+3+4 and eleven fives.
  const hits = 100 * (3 + 10 + 55);
  expect(
    scoreOf("captain", CLASSIC, fired, chartOf(SPREAD, ["A9", "B9"]), { kind: "won", winner: 0 }),
  ).toEqual({
    hits,
    speed: 50 * 82,
    survivors: 2000,
    rank: 3,
    total: 3 * (hits + 4100 + 2000),
  });
  expect(scoreOf("cadet", CLASSIC, fired.slice(0, 3), [], undefined).total).toBe(300);
});

test("a game counts once, however often the page is reloaded, and its high score can be signed", async () => {
  const storage = memoryStorage();
  expect(tab(storage).app.view().records.highScores).toEqual([]);
  await win(tab(storage));
  tab(storage).type("initials abc");
  const { records } = tab(storage).app.view();
  expect(records.standings.classic).toMatchObject({ captain: { wins: 1, losses: 0, draws: 0, fewest: 17 } });
  expect(records.highScores).toMatchObject([
    { initials: "ABC", bot: "captain", score: 3 * (7500 + 4150 + 2500) },
  ]);
  expect(records.recent).toHaveLength(1);
});

test("a game with a hint or a chosen seed counts, but sets no high score", async () => {
  const hinted = await win(tab(memoryStorage()), "hint", "hint");
  const seeded = await win(tab(memoryStorage(), { seed: 7 }));
  for (const records of [hinted, seeded])
    expect(records).toMatchObject({ highScores: [], standings: { classic: { captain: { wins: 1 } } } });
  expect([hinted, seeded].map(({ standings }) => standings.classic.captain.fewest)).toEqual([
    undefined,
    undefined,
  ]);
  expect(hinted.recent[0].hinted).toBe(true);
});

test("the last 50 games are kept and reopen; records can be erased", async () => {
  const storage = memoryStorage();
  const game = tab(storage);
  await game.say("play cadet");
  for (let games = 0; games < 52; games++) await game.say("random", "ready", "resign", "rematch");
  const { recent, standings } = game.app.view().records;
  expect([recent.length, standings.classic.cadet.losses]).toEqual([50, 52]);
  game.app.send({ type: "review", replay: recent[49].replay });
  expect(game.app.view().debrief.result.by).toBe("resignation");
  game.app.send({ type: "eraseRecords" });
  expect(tab(storage).app.view().records.recent).toEqual([]);
});

test("the frozen sample of version 1 opens whole", () => {
  const text = readFileSync("tests/data/stored/records-v1.json", "utf8");
  const { version: _, standings, ...stored } = JSON.parse(text);
  const { records } = tab(memoryStorage({ "battleship.records": text })).app.view();
  expect(records).toMatchObject({ ...stored, standings: { classic: standings } });
  expect([records.highScores[0].category, records.recent[0].category]).toEqual(["classic", "classic"]);
});

test("the records plot the debrief's aim, oldest first, keep it, and leave out a hinted or short game", async () => {
  const storage = memoryStorage();
  const game = tab(storage);
  await win(game, ...WATER.slice(-6));
  await win(game, "hint", "hint");
  await win(game);
  game.type("debrief");
  await game.until(() => game.app.view().debrief.isDone);
  const { aim } = game.app.view().debrief.summaries[0];
  await game.say("play captain", "random", "ready", "A1", "resign");
  await game.app.measureAims("classic", new AbortController().signal);
  const { records } = tab(storage).app.view();
  const aims = aimsIn(records, "classic");
  expect(aims).toEqual([expect.any(Number), expect.closeTo(aim, 2)]);
  expect(aims[0]).toBeLessThan(aims[1]);
  expect(categoriesPlayed(records)).toEqual(["classic"]);
});
