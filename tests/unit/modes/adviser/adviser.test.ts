import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { botService } from "../../../../src/bots";
import { answerTo, CLASSIC, presetRules, randomFleet, seeded } from "../../../../src/engine";
import { adviser as adviserMode } from "../../../../src/modes/adviser";
import { TABLE_GAME } from "../../../../src/modes/adviser/document";
import { sounds } from "../../../../src/modes/adviser/page/sounds";
import { readStatedAnswer } from "../../../../src/modes/adviser/readLine";
import { isTableGameOver } from "../../../../src/modes/adviser/tableGame";
import { adviserIn } from "../../../../src/modes/adviser/view";
import { SETTINGS } from "../../../../src/platform/settings/document";
import { SOUNDS } from "../../../../src/platform/sound/voices";
import { openStore } from "../../../../src/platform/storage";
import { readAddress } from "../../../../src/shell/address";
import { memoryStorage } from "../../../support/memoryStorage";
import { table } from "../../../support/table";

const OPEN = { type: "open", route: "assist" };
const SAMPLE = readFileSync("tests/data/stored/hunt-v1.json", "utf8");
const QUICK = { ...CLASSIC, ...presetRules("quick") };

/** The Cadet and flat odds stand in wherever the advice itself is not what is tested. */
const quickBots = {
  ...botService,
  aim: (request) => botService.aim({ ...request, bot: "cadet" }),
  odds: async () => ({ fleets: 0, onSquare: [], exact: true }),
};

async function adviser({ storage = memoryStorage(), bots = quickBots, ...options } = {}) {
  const store = openStore(() => storage);
  const { app, messages, until } = table({ ports: { store, bots }, ...options });
  const now = () => adviserIn(app.view());
  async function send(command) {
    app.send(command);
    await until(() => now()?.isThinking === false);
  }
  async function say(...lines) {
    for (const line of lines)
      await send({ type: "answer", ...readStatedAnswer(line, now().game.rules).value });
  }
  await send(OPEN);
  return { app, messages, store, storage, now, send, say, chart: () => now().game.chart };
}

test("the Admiral sinks a fleet that it is never told, and remembers it for the next game", async () => {
  const { now, send, chart } = await adviser({ bots: botService, settings: QUICK });
  const fleet = randomFleet(seeded(3), QUICK);
  while (!isTableGameOver(now().game))
    await send({ type: "answer", ...answerTo(fleet, chart(), now().advice, QUICK) });
  expect(now().called).toBeUndefined();
  await send({ type: "rematch" });
  expect([chart().length, now().game.memory.length]).toEqual([0, 1]);
});

test("any square can be called, but only once, and it stays called after undo", async () => {
  const { now, send, say, chart, messages } = await adviser();
  const { advice } = now();
  await send({ type: "call", square: "J10" });
  expect(now()).toMatchObject({ advice, called: "J10" });
  await say("miss", "J10 hit");
  expect(chart()).toEqual([{ square: "J10", answer: { kind: "miss" } }]);
  expect(messages).toEqual([expect.stringContaining("J10")]);
  await send({ type: "undo" });
  expect(now()).toMatchObject({ advice, called: "J10", canUndo: false });
  await say("hit");
  expect(chart()).toEqual([{ square: "J10", answer: { kind: "hit" } }]);
  expect(now().called).toBe(now().advice);
});

test("its variant is its own, and outlives a reload unless the address names another", async () => {
  const { app, now, send, store, storage, messages } = await adviser();
  await send({ type: "set", preset: "quick", settings: {} });
  await send({ type: "set", settings: { fleet: Array(12).fill("carrier") } });
  await send({ type: "set", settings: { muted: true } });
  expect(messages).toHaveLength(1);
  expect(now().nextRules).toMatchObject(QUICK);
  await send({ type: "newTableGame", rules: now().nextRules });
  for (const settings of [app.view().settings, store.read(SETTINGS)])
    expect(settings).toMatchObject({ ...CLASSIC, muted: true });
  expect((await adviser({ storage })).now()).toMatchObject({ game: { rules: QUICK }, nextRules: QUICK });
  expect((await adviser({ storage, settings: CLASSIC })).now().game.rules).toEqual(CLASSIC);
});

test("an impossible answer is refused with its reason", async () => {
  const { say, chart, messages } = await adviser();
  await say("A2 miss", "B1 miss", "A1 hit", "E5 sunk");
  expect(chart()).toHaveLength(2);
  expect(messages).toEqual([
    expect.stringMatching(/^A1 can't be a plain hit/),
    expect.stringMatching(/^E5 can't be a sinking/),
  ]);
});

test("a ship is asked for only where more than one fits", async () => {
  const { now, send, say, chart } = await adviser();
  await say("A1 hit", "B1 sunk", "A5 hit", "B5 hit", "C5 sunk");
  expect(chart()[1].answer).toEqual({ kind: "sunk", ship: "destroyer" });
  expect(now().question).toEqual({ kind: "sunk", square: "C5", ships: ["cruiser", "submarine"] });
  await send({ type: "back" });
  expect(now()).toMatchObject({ question: undefined, called: "C5" });
  await say("submarine");
  expect(chart().at(-1)).toEqual({ square: "C5", answer: { kind: "sunk", ship: "submarine" } });
});

test.each([
  ["hit", "hit"],
  [CLASSIC.reveal, undefined],
])("under reveal=%s, the Hit button asks about: %s", async (reveal, kind) => {
  const { now, send } = await adviser({ settings: { reveal } });
  await send({ type: "answer", kind: "hit", asksShip: true });
  expect(now().question?.kind).toBe(kind);
});

test("a question about one square is dropped when another is answered for", async () => {
  const { now, say } = await adviser();
  await say("A5 hit", "B5 hit", "C5 sunk", "J1 sunk");
  expect(now()).toMatchObject({ question: undefined, called: "J1" });
});

test("starting again can be undone", async () => {
  const { now, send, say } = await adviser();
  await say("miss");
  const { game } = now();
  await send({ type: "newTableGame", rules: QUICK });
  expect(now().game).toMatchObject({ chart: [], rules: QUICK });
  await send({ type: "undo" });
  expect(now().game).toEqual(game);
});

test("every answer is saved, and another tab follows", async () => {
  const first = await adviser();
  await first.say("C3 hit");
  const second = await adviser({ storage: first.storage, settings: QUICK });
  expect(second.now().game).toEqual(first.now().game);
  await second.say("C4 miss");
  first.app.signal({ type: "documentChanged" });
  expect(first.chart()).toHaveLength(2);
});

test("a tab that slept through a corrected answer shows the correction", async () => {
  const first = await adviser();
  await first.say("C3 hit");
  const second = await adviser({ storage: first.storage });
  await second.send({ type: "undo" });
  await second.say("C3 miss");
  first.app.signal({ type: "documentChanged" });
  expect(first.chart()).toEqual([{ square: "C3", answer: { kind: "miss" } }]);
});

test("fleets that are imported while the adviser is open outlast its next answer", async () => {
  const { memory } = (await adviser({ storage: memoryStorage({ "battleship.hunt": SAMPLE }) })).now().game;
  const [here, there] = [await adviser(), await adviser()];
  for (const each of [here, there]) await each.say("C3 hit");
  there.store.update(TABLE_GAME, (game) => ({ ...game, memory }));
  await here.send({ type: "import", text: there.app.backup() });
  await here.say("C4 miss");
  expect(here.store.read(TABLE_GAME).memory).toEqual(memory);
});

test("the frozen sample opens whole, and a backup carries it without replacing a game under way", async () => {
  const { now, app } = await adviser({ storage: memoryStorage({ "battleship.hunt": SAMPLE }) });
  const { rules, chart, games } = JSON.parse(SAMPLE);
  expect(now().game).toMatchObject({ rules, chart, games });
  expect(now().game.memory.length).toBeGreaterThan(0);
  const [empty, busy] = [await adviser(), await adviser()];
  await busy.say("miss");
  for (const each of [empty, busy]) each.app.send({ type: "import", text: app.backup() });
  expect(empty.store.read(TABLE_GAME)).toEqual(now().game);
  expect(busy.store.read(TABLE_GAME).chart).toHaveLength(1);
});

test("a save whose answers can't be true is set aside", async () => {
  const { app, chart } = await adviser({
    storage: memoryStorage({ "battleship.hunt": SAMPLE.replace('"square":"B1"', '"square":"J1"') }),
  });
  expect(chart()).toEqual([]);
  expect(app.view().notice).toMatchObject({ kind: "setAside", what: { name: "hunt" } });
});

test("when the Admiral fails, a picked square can still be answered", async () => {
  const { say, chart, messages } = await adviser({
    bots: { ...quickBots, aim: () => Promise.reject(new Error("down")) },
  });
  await say("miss", "C5 miss");
  expect([chart().length, messages]).toEqual([1, [expect.stringMatching(/^No square is called/)]]);
});

test("a mode that fails to load leaves the player on the title, and says so", async () => {
  const modes = [{ ...adviserMode, load: () => Promise.reject(new Error("offline")) }];
  const { app, until } = table({ modes });
  app.send(readAddress("?assist", modes).start);
  expect(app.view().isLoading).toBe(true);
  await until(() => app.view().notice);
  expect(app.view()).toMatchObject({ screen: "title", isLoading: false, notice: { kind: "notLoaded" } });
});

const ECHO = { ...CLASSIC, miss: "echo" };

test("a miss asks for its echo, refuses one that no fleet could give, and can be taken back", async () => {
  const { now, send, say, chart, messages, storage } = await adviser({ settings: ECHO });
  await say("E5 miss 3", "E4 miss");
  expect(now().question).toEqual({ kind: "miss", square: "E4", echoes: [2, 3, 4] });
  await say("miss 1");
  expect(messages).toEqual([expect.stringMatching(/can't be 1.*2, 3 or 4/)]);
  await send({ type: "undo" });
  expect([now().question, chart().length]).toEqual([undefined, 1]);
  await say("miss, echo 4");
  expect(chart()[1]).toEqual({ square: "E4", answer: { kind: "miss", echo: 4 } });
  expect((await adviser({ storage })).chart()).toEqual(chart());
});

test("a stored game keeps its echoes, and one from before echoes is plain", async () => {
  const stored = (text) => openStore(() => memoryStorage({ "battleship.hunt": text })).read(TABLE_GAME);
  const text = readFileSync("tests/data/stored/hunt-v2.json", "utf8");
  expect([stored(SAMPLE).rules.miss, stored(SAMPLE).chart.length]).toEqual(["plain", 4]);
  expect(stored(text).chart[0].answer).toEqual({ kind: "miss", echo: 9 });
  expect(stored(text.replace('"miss":"echo"', '"miss":"plain"'))).toBe(TABLE_GAME.initial);
});

test("each answer sounds once, the last sinking wins, and taking one back is silent", async () => {
  const { app, say, send } = await adviser({ settings: { ...CLASSIC, ...presetRules("quick") } });
  async function heard(act) {
    const before = app.view();
    await act();
    return sounds(before, app.view());
  }
  expect(await heard(() => say("G7 miss"))).toEqual({ effects: SOUNDS.miss, music: [] });
  expect((await heard(() => say("A1 hit"))).effects).toEqual(SOUNDS.hit);
  expect((await heard(() => send({ type: "call", square: "B1" }))).effects).toEqual([]);
  await say("B1 sunk", "A3 hit", "B3 hit", "C3 sunk", "A5 hit", "B5 hit", "C5 hit");
  const last = await heard(() => say("D5 sunk"));
  expect(last.effects).toEqual(SOUNDS.sunk);
  expect(last.music).not.toEqual([]);
  expect(await heard(() => send({ type: "undo" }))).toEqual({ effects: [], music: [] });
});
