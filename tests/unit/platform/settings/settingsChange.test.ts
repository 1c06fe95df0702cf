import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ALL_SQUARES, CLASSIC, fleetOf, MOST_SHIPS, presetOf } from "../../../../src/engine";
import { SETTINGS } from "../../../../src/platform/settings/document";
import { customDraftOf } from "../../../../src/platform/settings/settings";
import { openStore } from "../../../../src/platform/storage";
import { memoryStorage } from "../../../support/memoryStorage";
import { table } from "../../../support/table";

const sample = (version) => readFileSync(`tests/data/stored/settings-v${version}.json`, "utf8");
const BOARD = { columns: 8, rows: 9, land: ["C3"], fleet: fleetOf([4, 2]), spacing: "touch" };

function visit(storage = memoryStorage(), settings = {}) {
  const store = openStore(() => storage);
  const { app } = table({ ports: { store }, settings });
  return {
    app,
    store,
    settings: () => app.view().settings,
    set: (change) => app.send({ type: "set", settings: change }),
    choose: (preset) => app.send({ type: "set", preset, settings: {} }),
    reload: () => visit(storage),
  };
}

test.each([
  { turn: "salvo", spacing: "apart", reveal: "hit" },
  { turn: "again", ending: "first" },
  { turn: "again", arms: "arsenal" },
])("the rules %o come back after presets that overrule them, and a reload", (own) => {
  const first = visit();
  first.set(own);
  first.choose("sea-battle");
  first.choose("german");
  expect(first.settings()).toMatchObject({ turn: "again", spacing: "apart", ending: "first" });
  const second = first.reload();
  second.choose("classic");
  expect(second.settings()).toMatchObject({ ...CLASSIC, ...own });
});

test("a rule chosen under a preset is the player's own", () => {
  const { set, choose, settings } = visit();
  choose("sea-battle");
  set({ turn: "salvo" });
  choose("classic");
  expect(settings()).toMatchObject({ ...CLASSIC, turn: "salvo" });
});

test("a custom board and a draft both outlive a preset and a reload, and using the draft ends it", () => {
  const draft = { ...BOARD, rows: 7 };
  const first = visit();
  first.set(BOARD);
  first.set({ draft });
  first.choose("quick");
  const second = first.reload();
  expect(second.settings()).toMatchObject({ columns: 7, custom: BOARD, draft });
  second.set(draft);
  const { custom, draft: left } = second.reload().settings();
  expect([custom, left]).toEqual([draft, undefined]);
});

test("the largest draft that the editor can make is kept", () => {
  const fleet = fleetOf([5, 4, 3, 2, 1].flatMap((length) => Array(MOST_SHIPS).fill(length)));
  const draft = { ...BOARD, land: ALL_SQUARES, fleet };
  const first = visit();
  first.set({ draft });
  expect(first.reload().settings().draft).toEqual(draft);
});

test("a board from a link is kept when it is left, but never in place of the player's own", () => {
  const storage = memoryStorage();
  const linked = { ...BOARD, columns: 11 };
  visit(storage, BOARD).choose("quick");
  const second = visit(storage, linked);
  second.set({ spacing: "apart" });
  second.choose("quick");
  expect(second.reload().settings()).toMatchObject({ custom: BOARD, draft: { columns: 11 } });
});

test("the board of version 2 becomes the kept one", () => {
  const tab = visit(memoryStorage({ "battleship.settings": sample(2) }), CLASSIC);
  tab.choose("quick");
  expect(tab.reload().settings().custom).toEqual(customDraftOf(JSON.parse(sample(2))));
});

test("version 3 opens whole, and a backup carries it without replacing a board that is here", () => {
  const { version: _, ...stored } = JSON.parse(sample(3));
  const { app, settings } = visit(memoryStorage({ "battleship.settings": sample(3) }));
  expect(settings()).toMatchObject({ ...stored, pace: expect.any(String) });
  expect(presetOf(settings())).toBe("sea-battle");
  const [empty, busy] = [visit(), visit()];
  busy.set(BOARD);
  for (const each of [empty, busy]) each.app.send({ type: "import", text: app.backup() });
  expect(empty.store.read(SETTINGS)).toEqual({ ...stored, miss: "plain" });
  expect(busy.store.read(SETTINGS)).toMatchObject({ custom: BOARD, draft: stored.draft });
});
