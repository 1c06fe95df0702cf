import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { patrol } from "../../../../src/modes/patrol";
import { PATROL_RECORDS } from "../../../../src/modes/patrol/document";
import { memoryStorage } from "../../../support/memoryStorage";
import { patrolTab } from "./voyage";

const sample = (name) => readFileSync(`tests/data/stored/${name}`, "utf8").trim();
const saveKeys = (storage) => [...storage.items.keys()].filter((key) => key.startsWith("battleship.patrol."));

function begun(seed) {
  const storage = memoryStorage();
  const tab = patrolTab(storage, seed);
  tab.open();
  tab.miss();
  return { storage, tab };
}

test.each([undefined, 7])("a reload undoes no miss and redraws no offer (seed %s)", (seed) => {
  const { tab } = begun(seed);
  expect(tab.mode().address).toBe("patrol");
  expect(tab.reloaded().mode().run.tally).toEqual(tab.mode().run.tally);
  expect(tab.mode().run.tally.hull).toBeLessThan(tab.mode().run.mostHull);
  tab.clearSea();
  const { screen, run } = tab.reloaded().mode();
  expect([screen, run.offer, run.offer.length]).toEqual(["between", tab.mode().run.offer, 3]);
  expect(patrol.entry(tab.store).note).toMatch(/^Sea 1 · [\d,]+$/);
});

test("a tab that has fallen behind catches up, and never forks the patrol", async () => {
  const { tab } = begun();
  const other = tab.reloaded();
  tab.hit();
  other.miss();
  expect(other.refusals.map(({ reason }) => reason)).toEqual(["patrolMovedOn"]);
  expect(other.mode().run.actions).toEqual(tab.mode().run.actions);
  await other.resign();
  tab.app.signal({ type: "documentChanged" });
  expect([tab.mode().screen, tab.mode().ending]).toEqual(["ending", other.mode().ending]);
  expect(tab.mode().records.scores).toHaveLength(1);
});

test("a finished patrol is kept as its result alone, and a reload shows the same ending", async () => {
  const { tab, storage } = begun();
  await tab.win();
  tab.send({ type: "initials", initials: "abc" });
  expect(saveKeys(storage)).toEqual([]);
  const { screen, ending, run } = tab.reloaded().mode();
  expect([screen, ending]).toEqual(["ending", tab.mode().ending]);
  expect([ending.initials, run.stage, run.sea.course.sea]).toEqual(["ABC", "won", 9]);
});

test("a patrol whose result finds no room keeps its save", async () => {
  const { tab, storage } = begun();
  storage.isFull = true;
  await tab.resign();
  expect(saveKeys(storage)).toHaveLength(1);
});

test("a new patrol keeps the unfinished ones, until there are too many", () => {
  const { tab } = begun();
  const first = tab.mode().run;
  for (let i = 0; i < 5; i++) {
    tab.send({ type: "newPatrol" });
    tab.hit();
  }
  tab.send({ type: "newPatrol" });
  expect(tab.refusals.map(({ reason }) => reason)).toEqual(["tooManyPatrols"]);
  expect(tab.mode().port.unfinished).toHaveLength(6);
  tab.send({ type: "open", ...tab.mode().port.unfinished.at(-1).opening });
  expect(tab.reloaded().mode().run.actions).toEqual(first.actions);
});

test.each([
  ["an action that can't be played", (save) => ({ actions: [...save.actions, { type: "sail", course: 0 }] })],
  ["a refit that doesn't exist", () => ({ actions: [{ type: "take", refit: "constructor" }] })],
  ["no tuning", () => ({ tuning: {} })],
  ["too few seas", ({ tuning }) => ({ tuning: { ...tuning, seas: tuning.seas.slice(0, 4) } })],
  [
    "a later fleet that can't fit",
    ({ tuning }) => ({
      tuning: { ...tuning, seas: tuning.seas.with(7, { side: 5, lengths: Array(9).fill(5), par: 1 }) },
    }),
  ],
])("a save with %s is set aside", (_, change) => {
  const { storage } = begun();
  const [key] = saveKeys(storage);
  const save = JSON.parse(storage.getItem(key));
  const text = JSON.stringify({ ...save, ...change(save) });
  storage.setItem(key, text);
  const tab = patrolTab(storage);
  tab.open();
  expect(tab.app.view().notice).toMatchObject({ kind: "setAside", cause: "damaged" });
  expect(tab.store.texts.aside()).toMatchObject([{ key, text }]);
  expect([tab.mode().screen, tab.mode().run.actions]).toEqual(["sea", []]);
});

test("an unfinished patrol keeps the numbers that it began with", () => {
  const { storage } = begun();
  const [key] = saveKeys(storage);
  const save = JSON.parse(storage.getItem(key));
  storage.setItem(key, JSON.stringify({ ...save, tuning: { ...save.tuning, hull: 40, missCost: 5 } }));
  const tab = patrolTab(storage);
  tab.open();
  expect(tab.mode().run.tally.hull).toBe(35);
});

test("a backup brings records and a patrol under way, once, and never a patrol that has ended here", async () => {
  const { tab } = begun();
  await tab.win();
  tab.send({ type: "rematch" });
  tab.hit();
  const text = tab.app.backup();
  const { tab: other, storage } = begun();
  other.hit();
  await other.resign();
  other.send({ type: "import", text });
  const once = new Map(storage.items);
  other.send({ type: "import", text });
  expect(storage.items).toEqual(once);
  expect([other.mode().records.scores.length, other.mode().port.topGrade]).toEqual([2, 2]);
  other.open();
  expect(other.mode().run.actions).toEqual(tab.mode().run.actions);
  await other.resign();
  other.send({ type: "import", text });
  expect(saveKeys(storage)).toEqual([]);
});

test("the frozen samples open whole", () => {
  const [save, records] = [sample("patrol-v1.json"), sample("patrolRecords-v1.json")];
  const { id, score, sea, actions } = JSON.parse(save);
  const tab = patrolTab(
    memoryStorage({ [`battleship.patrol.${id}`]: save, "battleship.patrolRecords": records }),
  );
  tab.open();
  expect(tab.mode().run).toMatchObject({ id, actions, tally: { score }, sea: { course: { sea } } });
  expect({ version: 1, ...tab.store.read(PATROL_RECORDS) }).toEqual(JSON.parse(records));
  tab.open(sample("patrol-link-v1.txt"), "#patrol");
  const { seas } = JSON.parse(records).recent[0];
  expect(tab.mode().rival).toMatchObject({
    name: "ABC",
    isWon: true,
    scores: seas.map((each) => each.score),
  });
});
