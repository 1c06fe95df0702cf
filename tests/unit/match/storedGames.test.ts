import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openSquares } from "../../../src/engine";
import { decodeReplay, encodeReplay } from "../../../src/match/documents/replayCode";
import { SAVE } from "../../../src/match/documents/save";
import { TABLE_GAME } from "../../../src/modes/adviser/document";
import { CHALLENGE } from "../../../src/modes/challenge/document";
import { decode, encode, openStore } from "../../../src/platform/storage";
import { memoryStorage } from "../../support/memoryStorage";
import { table } from "../../support/table";

const sample = (name) => readFileSync(`tests/data/stored/${name}`, "utf8").trim();
const tableWith = (entries) => {
  const storage = memoryStorage(entries);
  return table({ ports: { store: openStore(() => storage) } });
};

test.each([1, 2, 3])("a game saved in version %i opens and plays on to its end", async (version) => {
  const text = sample(`game-v${version}.json`);
  const game = tableWith({ [`battleship.game.${JSON.parse(text).id}`]: text });
  await game.say("continue");
  const saved = game.log();
  expect(saved.length).toBeGreaterThan(0);
  while (!game.match().result) {
    const { waters, rules, shotsDue } = game.match();
    await game.say(`fire ${openSquares(waters[1].shots, rules).slice(0, shotsDue).join(" ")}`);
    expect(game.messages).toEqual([]);
  }
  expect(game.log().slice(0, saved.length)).toEqual(saved);
  expect(game.app.view().records.recent).toHaveLength(1);
});

test.each([
  ["game-v2", SAVE, 3, "plain"],
  ["game-v3", SAVE, 3, "echo"],
  ["challenge-v1", CHALLENGE, 2, "plain"],
  ["challenge-v2", CHALLENGE, 2, "echo"],
  ["hunt-v1", TABLE_GAME, 2, "plain"],
  ["hunt-v2", TABLE_GAME, 2, "echo"],
])(
  "%s keeps its rule and its echoes, in a version that builds without echoes refuse",
  (name, type, version, miss) => {
    const text = sample(`${name}.json`);
    const written = encode(type, decode(type, text).value);
    expect(JSON.parse(written).version).toBe(version);
    expect(written).toContain(`"miss":"${miss}"`);
    expect(written.match(/"echo":\d+/g)).toEqual(text.match(/"echo":\d+/g));
    expect(written.includes('"echo":')).toBe(miss === "echo");
  },
);

test.each([
  ["false", ',"echo":8'],
  ["missing", ""],
])("a save with a %s echo is damaged", (_, echo) => {
  expect(decode(SAVE, sample("game-v3.json").replace(',"echo":9', echo)).refusal).toBe("damaged");
});

test("a replay of version 1 is written again in version 2, as the same game", () => {
  const { id: _, ...game } = decodeReplay(sample("replay-v1.txt")).value;
  expect(encodeReplay(game)).toMatch(/^2\./);
  expect(decodeReplay(encodeReplay(game)).value).toMatchObject(game);
});

test.each([false, true])("a record in version 1 is known by either of its codes (hinted: %s)", (hinted) => {
  const text = sample("records-v1.json").replace('"hinted":false', `"hinted":${hinted}`);
  const { app } = tableWith({ "battleship.records": text });
  const stored = app.view().records.recent[0].replay;
  for (const replay of [stored, encodeReplay({ ...decodeReplay(stored).value, hinted })]) {
    app.send({ type: "review", replay });
    expect(app.view().debrief).toMatchObject({ hinted, isShared: false });
  }
});
