import { afterEach, expect, test } from "vitest";
import { seeded } from "../../../src/engine";
import { MODES } from "../../../src/modes";
import { openStore } from "../../../src/platform/storage";
import { setLanguage } from "../../../src/platform/words/catalogue";
import { readAddress } from "../../../src/shell/address";
import { until } from "../../../src/shell/app";
import { importText } from "../../../src/shell/backup/transfer";
import { commandsWith, createReader } from "../../../src/shell/reader";
import { memoryStorage } from "../../support/memoryStorage";
import { table } from "../../support/table";
import { tally } from "../../support/tallyMode";

const WITH_TALLY = [...MODES, tally];
let devices = 0;

function device(modes = WITH_TALLY, storage = memoryStorage()) {
  const game = table({ modes, store: openStore(() => storage), entropy: seeded(++devices) });
  async function open(command) {
    game.app.send(command);
    await until(game.app, ({ isLoading }) => !isLoading);
    return game.app.view();
  }
  const card = () => game.app.view().entries.find(({ title }) => title === "Tally");
  return { ...game, storage, open, card };
}

afterEach(() => setLanguage("en"));

test("a mode that is added to the list opens by its card, its route and its verb", async () => {
  const { open, card, app } = device();
  const ways = [
    { type: "open", ...card().opening },
    readAddress("?tally", WITH_TALLY).start,
    createReader(WITH_TALLY).parse("Tally").value,
  ];
  for (const [i, command] of ways.entries())
    expect(await open(command)).toMatchObject({ screen: "mode", mode: { name: "tally", count: i + 1 } });
  app.send({ type: "back" });
  expect(card().note).toBe("3");
});

test("its verb is in the help, and is read in the chosen language", async () => {
  await setLanguage("de");
  expect(commandsWith(WITH_TALLY)).toContainEqual(["zähler", "Zähler"]);
  expect(createReader(WITH_TALLY).parse("Zähler").value).toEqual({ type: "open", route: "tally" });
});

test("its document is exported and merged", async () => {
  const [ours, theirs] = [device(), device()];
  for (const { open } of [ours, theirs, theirs]) await open({ type: "open", route: "tally" });
  ours.app.send({ type: "quit" });
  const { imported } = await ours.open({ type: "import", text: theirs.app.backup() });
  expect([importText(imported), ours.card().note]).toEqual([["Added: Tally (2)."], "3"]);
});

test("a build without the mode keeps its document, and the next build with it takes that back", async () => {
  const [source, without] = [device(), device(MODES)];
  await source.open({ type: "open", route: "tally" });
  without.app.send({ type: "import", text: source.app.backup() });
  expect(device(WITH_TALLY, without.storage).card().note).toBe("1");
});

test("a command that comes while a mode loads waits for it", async () => {
  const { app, refusals } = device([{ ...MODES.find(({ name }) => name === "campaign") }]);
  app.send({ type: "open", route: "mission", detail: "1" });
  app.send({ type: "random" });
  await until(app, ({ screen }) => screen === "match");
  expect([refusals, Object.keys(app.view().match.waters[0].ships)]).toMatchObject([[], { length: 3 }]);
});

test("a mode that fails to load says so, and the screen stays as it is", async () => {
  const game = device([{ ...tally, load: () => Promise.reject(new Error("Offline")) }]);
  await game.say("play cadet");
  expect(await game.open({ type: "open", route: "tally" })).toMatchObject({
    screen: "match",
    notice: { kind: "notLoaded" },
  });
});

test("with no mode at all, a classic game is played", async () => {
  const game = device([]);
  await game.say("play cadet", "random", "ready", "fire C5");
  expect(game.log()[0]).toMatch(/^You fire at C5/);
});
