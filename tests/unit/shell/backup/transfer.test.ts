import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CLASSIC, randomFleet, seeded, VARIANTS } from "../../../../src/engine";
import { mergeMemory } from "../../../../src/match/model";
import { importText } from "../../../../src/shell/backup/transfer";
import { SPREAD, shipSquares } from "../../../support/fixtures";
import { memoryStorage } from "../../../support/memoryStorage";
import { tab, win } from "../../../support/tabs";

const sample = (name) => readFileSync(`tests/data/stored/${name}.json`, "utf8");

function importInto(storage, text) {
  const { app } = tab(storage);
  app.send({ type: "import", text });
  return app.view();
}

const said = (storage, text) => importText(importInto(storage, text).imported).join(" ");
const fileOf = (storage) => tab(storage).app.backup();
const winsIn = (storage) => tab(storage).app.view().records.standings.classic.admiral.wins;

async function device(wins, ...lines) {
  const storage = memoryStorage();
  const game = tab(storage);
  for (let i = 0; i < wins; i++) await win(game, "admiral");
  await game.say(...lines);
  return { storage, game, file: game.app.backup() };
}

test("everything moves to an empty device", async () => {
  const { game, file } = await device(2, "initials abc", "mute", "play cadet", "random", "ready", "J1");
  const [before, after] = [game.app.view(), importInto(memoryStorage(), file)];
  expect(importText(after.imported)).toEqual([
    "Added: settings (1), results (2), high scores (2), replays (2), fleets that the Admiral remembers (2), medals (6), unfinished games (1).",
  ]);
  for (const part of ["records", "settings", "unfinished"]) expect(after[part]).toEqual(before[part]);
  expect(after.memory.games).toBe(2);
});

test("a merge keeps both sides, adds their results up, and changes nothing the second time", async () => {
  const ours = await device(1, "pace fast", "play cadet", "random");
  const theirs = await device(2, "mute", "play two", "random");
  const view = importInto(ours.storage, theirs.file);
  expect(view.settings).toMatchObject({ pace: "fast", muted: true });
  expect([view.records.highScores, view.records.recent, view.unfinished].map(({ length }) => length)).toEqual(
    [3, 3, 2],
  );
  expect(view.records.standings.classic.admiral.wins).toBe(3);
  const merged = [...ours.storage.items];
  expect(said(ours.storage, theirs.file)).toBe("Nothing in that file is new here.");
  expect([...ours.storage.items]).toEqual(merged);
});

test("an old backup neither rewinds a game nor revives a finished one", async () => {
  const { storage, game, file } = await device(0, "play captain", "random", "ready", shipSquares(SPREAD)[0]);
  await game.say("J9");
  expect(importInto(storage, file).unfinished).toMatchObject([{ round: 3 }]);
  await game.say("resign", "rematch");
  expect(importInto(storage, file).unfinished).toEqual([]);
});

test("merging a memory twice is merging it once", () => {
  const memories = fc.array(fc.nat(12), { maxLength: 20, size: "max" }).map((seeds) =>
    seeds.map((seed) => ({
      fleet: randomFleet(seeded(seed), CLASSIC),
      variant: VARIANTS.classic,
      spacing: "touch",
    })),
  );
  fc.assert(
    fc.property(memories, memories, (ours, theirs) => {
      const once = mergeMemory(ours, theirs);
      expect(mergeMemory(once, theirs)).toEqual(once);
      expect(once.slice(once.length - ours.length)).toEqual(ours);
    }),
  );
});

const FILE = sample("backup-v1");

test.each([
  ["as written", FILE],
  [
    "as an editor saves it",
    `\uFEFF${JSON.stringify(JSON.parse(FILE), null, "\t").replaceAll("\n", "\r\n")}\r\n`,
  ],
])("the frozen sample of version 1 opens whole, %s", (_, text) => {
  const storage = memoryStorage();
  expect(importInto(storage, text)).toMatchObject({
    imported: { fault: undefined },
    settings: { names: ["Red", "Blue"] },
    records: { highScores: [{ initials: "ABC" }] },
    unfinished: [{ round: 3 }],
    memory: { games: JSON.parse(sample("memory-v1")).sightings.length },
  });
  expect([...storage.items.keys()].filter((key) => key.includes(".duel."))).toHaveLength(1);
});

test.each([
  ["notBackup", "hello"],
  ["notBackup", sample("settings-v1")],
  ["damaged", FILE.slice(0, 500)],
  ["damaged", FILE.replace('"J5"', '"Z5"')],
  ["newer", FILE.replace('"version":1', '"version":99')],
  ["oversized", FILE + " ".repeat(6_000_000)],
])("a bad file is refused as %s, and changes nothing (%#)", (outcome, text) => {
  const storage = memoryStorage();
  expect([importInto(storage, text).imported.fault, storage.length]).toEqual([outcome, 0]);
});

test("an import that storage has no room for says so", () => {
  expect(importInto(Object.assign(memoryStorage(), { isFull: true }), FILE).imported.fault).toBe("unsaved");
});

test("each win counts once, however often and whichever way files are swapped", async () => {
  const devices = [await device(1), await device(1), await device(2)].map(({ storage }) => storage.items);
  const swaps = fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { maxLength: 6 });
  fc.assert(
    fc.property(swaps, (list) => {
      const storages = devices.map((items) => memoryStorage(Object.fromEntries(items)));
      const heard = [[0], [1], [2, 3]];
      for (const [from, to] of list) {
        importInto(storages[to], fileOf(storages[from]));
        heard[to] = [...new Set([...heard[to], ...heard[from]])];
      }
      expect(storages.map(winsIn)).toEqual(heard.map(({ length }) => length));
    }),
    { numRuns: 20 },
  );
});

/** Records of version 2 after these wins, each named after the time at which it ended. */
function oldRecords(from, to) {
  const [past] = JSON.parse(sample("records-v2")).recent;
  const result = { kind: "won", winner: 0, by: "sinking" };
  const times = Array.from({ length: to - from + 1 }, (_, i) => to - i);
  const records = {
    version: 2,
    initials: "",
    highScores: [],
    standings: { classic: { admiral: { wins: times.length, losses: 0, draws: 0 } } },
    recent: times.slice(0, 50).map((at) => ({ ...past, id: `game${at}`, at, category: "classic", result })),
  };
  return {
    storage: memoryStorage({ "battleship.records": JSON.stringify(records) }),
    file: JSON.stringify({ ...JSON.parse(sample("backup-v4")), records }),
  };
}

test.each([
  ["one win each", [1, 1], [2, 2], 2],
  ["an earlier copy of the same games", [1, 80], [1, 55], 80],
  ["a much earlier copy", [1, 200], [1, 55], 200],
  ["other games, played later", [1, 80], [101, 110], 90],
])("older files are counted by their games' ids: %s", (_, one, other, wins) => {
  for (const [ours, theirs] of [
    [one, other],
    [other, one],
  ]) {
    const { storage } = oldRecords(...ours);
    for (const _ of [1, 2]) importInto(storage, oldRecords(...theirs).file);
    expect(winsIn(storage)).toBe(wins);
  }
});

test("fifty newer games push out none of our replays", () => {
  const { recent } = importInto(oldRecords(1, 3).storage, oldRecords(101, 150).file).records;
  expect([recent.length, recent.at(-1).id]).toEqual([53, "game1"]);
});

test("past the most replays, those of the file are left out, and that is said", () => {
  const { storage } = oldRecords(1, 50);
  for (let i = 1; i < 10; i++) importInto(storage, oldRecords(100 * i + 1, 100 * i + 50).file);
  expect(said(storage, oldRecords(2001, 2003).file)).toMatch(
    /^Added: results \(3\)\. Not added.*: replays \(3\)\.$/,
  );
});

test("the adviser's memory outlasts an import, though its game has no answers", () => {
  const hunt = JSON.parse(sample("hunt-v1"));
  const storage = memoryStorage({ "battleship.hunt": JSON.stringify({ ...hunt, chart: [] }) });
  const theirs = { ...hunt, memory: { version: 2, sightings: [] } };
  importInto(storage, fileOf(memoryStorage({ "battleship.hunt": JSON.stringify(theirs) })));
  expect(JSON.parse(storage.getItem("battleship.hunt"))).toMatchObject({
    chart: hunt.chart,
    memory: hunt.memory,
  });
});

test("a game that went another way elsewhere stays as it is here, and that is said", async () => {
  const { storage, game, file } = await device(0, "play captain", "random", "ready");
  const other = tab(memoryStorage());
  other.app.send({ type: "import", text: file });
  await other.say("continue", "A1", "A2");
  await game.say("J9");
  expect(said(storage, other.app.backup())).toMatch(/^Not added.*: unfinished games \(1\)\.$/);
  expect(tab(storage).app.view().unfinished).toMatchObject([{ round: 2 }]);
});

test.each(["game", "duel", "challenge"])("every unfinished %s is carried, however many there are", (kind) => {
  const document = JSON.parse(sample(`${kind}-v1`));
  const entries = Array.from({ length: 60 }, (_, i) => {
    const id = `${i}`.padStart(16, "0");
    const copy =
      kind === "challenge"
        ? { ...document, isListed: true, save: { ...document.save, id } }
        : { ...document, id };
    return [`battleship.${kind}.${id}`, JSON.stringify(copy)];
  });
  const storage = memoryStorage();
  importInto(storage, fileOf(memoryStorage(Object.fromEntries(entries))));
  expect(storage.length).toBe(60);
});

test("what can't be read is exported, and set aside once where it arrives", () => {
  const unread = {
    "battleship.records": '{"version":99}',
    "battleship.medals": "{",
    "battleship.later": "{}",
  };
  const [file, storage] = [fileOf(memoryStorage(unread)), memoryStorage()];
  expect([said(storage, file), said(storage, file)]).toEqual([
    "Added: unreadable data, set aside (3).",
    "Nothing in that file is new here.",
  ]);
  expect([...storage.items.values()].toSorted()).toEqual(Object.values(unread).toSorted());
});

test("the frozen samples of records 3 and backup 5 open whole", () => {
  const stored = memoryStorage({ "battleship.records": sample("records-v3") });
  expect(JSON.parse(fileOf(stored)).records.standings).toEqual(JSON.parse(sample("records-v3")).standings);
  const storage = memoryStorage();
  expect(importInto(storage, sample("backup-v5"))).toMatchObject({
    imported: { fault: undefined },
    unfinished: [{}],
  });
  expect([winsIn(storage), JSON.parse(fileOf(storage)).aside]).toEqual([
    1,
    JSON.parse(sample("backup-v5")).aside,
  ]);
});
