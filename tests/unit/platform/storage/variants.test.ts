import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CLASSIC, shipsIn, someFleet, unexplored, VARIANTS } from "../../../../src/engine";
import { MEMORY } from "../../../../src/match/documents/memory";
import { RECORDS } from "../../../../src/match/documents/records";
import { decodeReplay } from "../../../../src/match/documents/replayCode";
import { unfinishedIn } from "../../../../src/match/documents/save";
import { DUEL } from "../../../../src/modes/friend/document";
import { resumeDuel } from "../../../../src/modes/friend/protocol/duel";
import { SETTINGS } from "../../../../src/platform/settings/document";
import { openStore } from "../../../../src/platform/storage";
import { CUSTOM } from "../../../support/fixtures";
import { memoryStorage } from "../../../support/memoryStorage";
import { table } from "../../../support/table";

const sample = (name) => readFileSync(`tests/data/stored/${name}`, "utf8").trim();

test("records and the Admiral's memory are kept by variant, and a custom game sets no high score", async () => {
  const storage = memoryStorage();
  const asked = [];
  // It fires from the far corner, and so never finishes first.
  const aim = async ({ chart, rules, memory }) => {
    asked.push(memory.length);
    return unexplored(chart, rules).slice(-1);
  };
  const hide = async ({ rules }) => someFleet([], rules);
  const game = table({
    ports: { store: openStore(() => storage), bots: { aim, hide, habits: async () => [] } },
    seed: undefined,
  });
  for (const [variant, remembered] of [
    [VARIANTS.quick, 0],
    [CUSTOM, 0],
    [VARIANTS.quick, 1],
  ]) {
    game.app.send({ type: "set", settings: variant });
    await game.say("play admiral", "random", "ready");
    for (const { squares } of shipsIn(someFleet([], { ...CLASSIC, ...variant })))
      for (const square of squares) {
        game.app.send({ type: "fire", squares: [square] });
        await game.until(() => game.match().canFire || game.match().result, 2000);
      }
    expect(asked.at(-1)).toBe(remembered);
  }
  const records = openStore(() => storage).read(RECORDS);
  expect(records.highScores.map(({ category }) => category)).toEqual(["quick", "quick"]);
  expect(records.standings).toMatchObject({
    quick: { admiral: { wins: 2 } },
    custom: { admiral: { wins: 1 } },
  });
});

test("the frozen samples of version 2 open whole", () => {
  const storage = memoryStorage(
    Object.fromEntries(
      ["game", "settings", "memory", "records", "duel"].map((name) => [
        `battleship.${name}${/game|duel/.test(name) ? ".sample" : ""}`,
        sample(`${name}-v2.json`),
      ]),
    ),
  );
  const store = openStore(() => storage);
  const rules = { ...CUSTOM, reveal: "hit" };
  const [records, memory] = [store.read(RECORDS), store.read(MEMORY)];
  expect(store.read(SETTINGS)).toMatchObject(rules);
  expect(unfinishedIn(store)).toMatchObject([{ game: { match: { rules, round: 3 } } }]);
  expect(memory).toMatchObject([{ variant: CUSTOM }]);
  expect(records.standings.custom.admiral.losses).toBe(1);
  expect(decodeReplay(records.recent[0].replay).value.match).toMatchObject({ rules, history: { length: 4 } });
  expect(resumeDuel(store.all(DUEL)[0]).match).toMatchObject({ rules, history: { length: 2 } });
});
