import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { seeded } from "../../../../src/engine";
import { SAVE } from "../../../../src/match/documents/save";
import { statusLine } from "../../../../src/match/text";
import { noticeText } from "../../../../src/platform/noticeText";
import { openStore } from "../../../../src/platform/storage";
import { STACKED, waterSquares } from "../../../support/fixtures";
import { memoryStorage } from "../../../support/memoryStorage";
import { table } from "../../../support/table";

const sample = (name) => readFileSync(`tests/data/stored/${name}.json`, "utf8");
const SHOTS = waterSquares(STACKED);
let tabs = 0;

function tab(storage, options = {}) {
  const store = openStore(() => storage);
  const random = seeded(++tabs);
  return { store, ...table({ ports: { store, entropy: () => Math.floor(random() * 2 ** 32) }, ...options }) };
}

async function resumed(storage) {
  const game = tab(storage, { seed: undefined });
  await game.say("continue");
  return game;
}

describe("a saved game", () => {
  test("resumes exactly, at any point, and the bot goes on as it would have", async () => {
    const lines = ["random", "remove sub", "random", "ready", ...SHOTS.slice(0, 12)];
    const unbroken = tab(memoryStorage());
    await unbroken.say("play captain", ...lines);

    const storage = memoryStorage();
    let game = tab(storage);
    await game.say("play captain");
    for (const [i, line] of lines.entries()) {
      game.type(line);
      // Each crash comes at another moment of the round.
      await game.wait((i % 4) * 470);
      game.app.stop();
      game = await resumed(storage);
    }
    expect({ ...game.match(), id: "" }).toEqual({ ...unbroken.match(), id: "" });
    expect(game.log()).toHaveLength(24);
  });

  test("between two people, resumes placement behind the hand-over screen", async () => {
    const storage = memoryStorage();
    await tab(storage).say("play two", "random");
    expect(statusLine((await resumed(storage)).match())).toBe("Pass to Player 1");
  });

  test("outlives a watched game, and goes only when it is finished or abandoned", async () => {
    const storage = memoryStorage();
    const game = tab(storage);
    await game.say("play cadet", "random", "ready", "A1", "watch");
    expect(tab(storage).app.view().unfinished[0].round).toBe(2);
    await game.say("play captain", "yes");
    expect(tab(storage).app.view().unfinished).toEqual([]);
    await game.say("random", "ready", "resign", "rematch");
    expect([...storage.items.keys()].filter((key) => key.includes(".game."))).toHaveLength(2);
  });

  test("once finished, is kept until four more are", async () => {
    const game = tab(memoryStorage());
    const ids = [];
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    await game.say("play cadet");
    for (let i = 0; i < 7; i++) {
      ids.unshift(game.match().id);
      await game.say("random", "ready", "resign");
      vi.advanceTimersByTime(1000);
      await game.say("rematch");
    }
    expect(game.store.all(SAVE).map((save) => save.game.id)).toEqual([game.match().id, ...ids.slice(0, 4)]);
  });
});

test("settings and names persist, but a pace from the address does not", () => {
  const storage = memoryStorage();
  const { app } = tab(storage, { settings: { pace: "instant" } });
  app.send({ type: "set", settings: { muted: true, names: ["Red", ""] } });
  expect(tab(storage).app.view().settings).toMatchObject({ muted: true, names: ["Red", ""], pace: "normal" });
});

describe("frozen samples open whole", () => {
  test("game, version 1", async () => {
    const game = await resumed(memoryStorage({ "battleship.game.sample": sample("game-v1") }));
    expect(game.log()).toEqual([
      "You fire at A9: hit.",
      "Captain fires at A1: hit.",
      "You fire at B9: hit. Destroyer sunk.",
      "Captain fires at J5: miss.",
    ]);
    expect(game.match().waters[0].ships).toEqual(STACKED);
    expect(game.match()).toMatchObject({ round: 3, canFire: true });
  });

  test("settings, version 1", () => {
    const { settings } = tab(memoryStorage({ "battleship.settings": sample("settings-v1") })).app.view();
    const { version: _, ...stored } = JSON.parse(sample("settings-v1"));
    expect(settings).toMatchObject(stored);
  });
});

describe("data that can't be opened is set aside untouched, with a message", () => {
  const good = sample("game-v1");
  test.each([
    ["cut off", good.slice(0, 200), "damaged"],
    ["empty", "", "damaged"],
    ["not an object", "null", "damaged"],
    ["with an impossible square", good.replace('"J5"', '"K5"'), "damaged"],
    ["with a repeated shot", good.replace('["J5"]', '["A1"]'), "damaged"],
    ["with a false answer", good.replace('"miss"', '"hit"'), "damaged"],
    ["with overlapping ships", good.replace('"A2"', '"A1"'), "damaged"],
    ["too large", good + " ".repeat(100_000), "oversized"],
  ])("%s", (_, text, cause) => {
    const storage = memoryStorage({ "battleship.game.sample": text });
    expect(tab(storage).app.view()).toMatchObject({
      unfinished: [],
      notice: { kind: "setAside", cause },
    });
    expect([...storage.items]).toEqual([[expect.stringMatching(/^aside\./), text]]);
  });

  test("with no room to move it, it is never written over", () => {
    const storage = Object.assign(memoryStorage({ "battleship.settings": "{" }), {
      isFull: true,
    });
    const game = tab(storage);
    storage.isFull = false;
    game.type("mute");
    expect(storage.getItem("battleship.settings")).toBe("{");
  });

  test("once it reads, it comes back and is merged with what has been stored since", () => {
    const storage = memoryStorage({
      "aside.1.battleship.records": sample("records-v1"),
      "battleship.records": sample("records-v2"),
      "aside.2.battleship.game.other": good.replace('"sample"', '"other"'),
      "aside.3.battleship.medals": "{",
    });
    const view = tab(storage).app.view();
    expect(view).toMatchObject({ notice: { kind: "restored" }, unfinished: [{ round: 3 }] });
    expect(Object.keys(view.records.standings).toSorted()).toEqual(["classic", "custom"]);
    expect([...storage.items.keys()].filter((key) => key.startsWith("aside"))).toEqual([
      "aside.3.battleship.medals",
    ]);
  });
});

describe("a newer build's document stays where it is, and the tab says that it is out of date", () => {
  const NEWER = `{"version":99,"more":"${"x".repeat(5000)}"}`;
  const KEYS = ["settings", "records", "memory", "medals", "game.later"].map((name) => `battleship.${name}`);

  test.each(["before", "after"])("if it was written %s this tab opened", async (when) => {
    const storage = memoryStorage();
    const write = () => KEYS.map((key) => storage.setItem(key, NEWER));
    if (when === "before") write();
    const game = tab(storage);
    write();
    await game.say("mute", "play admiral", "random", "ready", "A1", "resign", "rematch");
    expect(noticeText(game.app.view().notice)).toMatch(/^This tab is out of date/);
    expect(game.app.view().unsaved).toMatchObject({ settings: "newer", records: "newer" });
    expect(KEYS.map((key) => storage.getItem(key))).toEqual(KEYS.map(() => NEWER));
    expect([...storage.items.keys()].filter((key) => key.startsWith("aside"))).toEqual([]);
  });
});

test.each(["full", "blocked"])(
  "with storage %s, the game plays on and says once for each game that it can't save",
  async (cause) => {
    const store = openStore(() => {
      if (cause === "blocked") throw new DOMException("No", "SecurityError");
      return Object.assign(memoryStorage(), { isFull: true });
    });
    const game = table({ ports: { store } });
    await game.say("play cadet", "random", "ready", "A1", "quit", "continue", "A2");
    expect(game.log()).toHaveLength(4);
    expect(game.app.view().notice).toEqual({ kind: "cannotSave", what: SAVE, cause });
    game.app.signal({ type: "dismiss" });
    expect(game.app.view().notice).toBeUndefined();
  },
);

describe("two tabs", () => {
  test("on one game: the one behind steps back and says so, even if it was never told", async () => {
    const storage = memoryStorage();
    const first = tab(storage);
    await first.say("play cadet", "random", "ready", "A1");
    await (await resumed(storage)).say("B2");
    first.type("C3");
    expect(first.app.view()).toMatchObject({ screen: "title", notice: { kind: "otherTab" } });
    await first.say("continue");
    expect(first.match().waters[1].shots.map(({ square }) => square)).toEqual(["A1", "B2"]);
  });

  test("on two games: both are kept", async () => {
    const storage = memoryStorage();
    const both = [tab(storage), tab(storage)];
    for (const game of both) await game.say("play cadet");
    for (const game of both) await game.say("random", "ready", "A1");
    expect([...storage.items.values()].map((text) => JSON.parse(text).moves.length)).toEqual([4, 4]);
  });
});
