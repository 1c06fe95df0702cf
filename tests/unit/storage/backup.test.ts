import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CLASSIC, randomFleet, seeded, VARIANTS } from "../../../src/engine";
import { mergeMemory } from "../../../src/game";
import { SPREAD, shipSquares } from "../../support/fixtures";
import { memoryStorage } from "../../support/memoryStorage";
import { tab, win } from "../../support/tabs";

const sample = (name) => readFileSync(`tests/data/stored/${name}.json`, "utf8");

function importInto(storage, text) {
  const { app } = tab(storage);
  app.send({ type: "import", text });
  return app.view();
}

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
  expect(after.imported).toBe("merged");
  for (const part of ["records", "settings", "unfinished"]) expect(after[part]).toEqual(before[part]);
  expect(after.memory.games).toBe(2);
});

test("a merge keeps both sides, takes the larger counter, and changes nothing the second time", async () => {
  const ours = await device(1, "pace fast", "play cadet", "random");
  const theirs = await device(2, "mute", "play two", "random");
  const view = importInto(ours.storage, theirs.file);
  expect(view.settings).toMatchObject({ pace: "fast", muted: true });
  expect([view.records.highScores, view.records.recent, view.unfinished].map(({ length }) => length)).toEqual(
    [3, 3, 2],
  );
  expect(view.records.standings.classic.admiral.wins).toBe(2);
  const merged = [...ours.storage.items];
  expect(importInto(ours.storage, theirs.file).imported).toBe("nothingNew");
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
    imported: "merged",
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
  ["oversized", FILE + " ".repeat(4_000_000)],
])("a bad file is refused as %s, and changes nothing (%#)", (outcome, text) => {
  const storage = memoryStorage();
  expect([importInto(storage, text).imported, storage.length]).toEqual([outcome, 0]);
});

test("an import that storage has no room for says so", () => {
  expect(importInto(Object.assign(memoryStorage(), { isFull: true }), FILE).imported).toBe("unsaved");
});
