import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { memoryStorage } from "../../../support/memoryStorage";
import { tab, win } from "../../../support/tabs";

function dismissAll({ app }) {
  const notices = [];
  for (; app.view().notice; app.signal({ type: "dismiss" })) notices.push(app.view().notice.what.name);
  return notices;
}

test("with storage full, each loss is reported and stays marked, until there is room again", async () => {
  const storage = Object.assign(memoryStorage(), { isFull: true });
  const game = tab(storage);
  await win(game, "admiral");
  expect(dismissAll(game)).toEqual(["game", "records", "memory", "medals"]);
  for (const line of ["mute", "pace fast"]) {
    game.type(line);
    expect(dismissAll(game)).toEqual(["settings"]);
  }
  expect(game.app.view().unsaved).toEqual({
    game: "full",
    records: "full",
    memory: "full",
    medals: "full",
    settings: "full",
  });
  expect(JSON.parse(game.app.backup()).records.highScores).toHaveLength(1);

  storage.isFull = false;
  game.type("pace normal");
  expect(game.app.view().unsaved).toEqual({});
  expect(tab(storage).app.view()).toMatchObject({ settings: { muted: true }, records: { highScores: [{}] } });
});

test("with two tabs, each signs its own score, and each result can still be reopened", async () => {
  const storage = memoryStorage();
  const [first, second] = [tab(storage), tab(storage)];
  await win(first, "cadet");
  await win(second, "captain");
  first.app.signal({ type: "documentChanged" });
  first.type("initials one");
  second.type("initials two");
  const third = tab(storage);
  expect(third.app.view().records.highScores).toMatchObject([
    { bot: "captain", initials: "TWO" },
    { bot: "cadet", initials: "ONE" },
  ]);
  third.app.signal({ type: "reopen", id: first.match().id });
  expect(third.app.view().highScore).toEqual({ place: 2, initials: "ONE", isSigned: true });
});

test("every unfinished game is listed, and any can be resumed", async () => {
  const storage = memoryStorage();
  const game = tab(storage);
  await game.say("play cadet", "random", "ready", "A1", "play captain", "both", "random", "ready");
  game.type("quit");
  const listed = () => game.app.view().unfinished.map(({ players }) => players[1].bot);
  expect(listed().toSorted()).toEqual(["cadet", "captain"]);
  const [first, second] = listed();
  game.type("resume 3");
  expect(game.messages).toEqual(["There is no unfinished game with that number."]);
  await game.say("resume 2");
  expect(game.match().players[1].bot).toBe(second);
  await game.say("resign", "quit");
  expect(listed()).toEqual([first]);
});

test("erasing the Admiral's memory can be undone", async () => {
  const storage = memoryStorage();
  const game = tab(storage);
  await win(game, "admiral");
  for (const line of ["forget", "forget"]) game.type(line);
  expect([game.app.view().notice.kind, tab(storage).app.view().memory.games]).toEqual(["memoryErased", 0]);
  game.type("undo");
  expect([game.app.view().notice, tab(storage).app.view().memory.games]).toEqual([undefined, 1]);
});

test("a replay remembers that hints were used", async () => {
  const game = tab(memoryStorage());
  await game.say("play cadet", "random", "ready", "J1", "hint", "hint", "resign");
  const frozen = readFileSync("tests/data/stored/replay-v2.txt", "utf8").trim();
  for (const replay of [game.app.view().records.recent[0].replay, frozen]) {
    const other = tab(memoryStorage());
    other.app.send({ type: "review", replay });
    expect(other.app.view().debrief.hinted).toBe(true);
  }
});

test("so does one in records of version 1", () => {
  const text = readFileSync("tests/data/stored/records-v1.json", "utf8").replace(
    '"hinted":false',
    '"hinted":true',
  );
  const { app } = tab(memoryStorage({ "battleship.records": text }));
  app.send({ type: "review", replay: app.view().records.recent[0].replay });
  expect(app.view().debrief.hinted).toBe(true);
});
