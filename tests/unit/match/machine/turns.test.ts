import { parse } from "valibot";
import { describe, expect, test } from "vitest";
import { botService } from "../../../../src/bots";
import { statusLine } from "../../../../src/match/text";
import { lookOf } from "../../../../src/match/view";
import { SETTINGS } from "../../../../src/platform/settings/document";
import { SPREAD, STACKED, waterSquares } from "../../../support/fixtures";
import { scripted, table } from "../../../support/table";

describe("two people at one screen", () => {
  async function ready() {
    const game = table();
    await game.say("play two", "random", "ready", "continue", "random");
    game.type("ready");
    return game;
  }

  test("a rematch takes the names that are set by then, without their control characters", async () => {
    const game = await ready();
    await game.until(() => game.match().canFire);
    game.app.send({ type: "set", settings: { names: ["\u202eAnn", "Bo\u2067b"] } });
    await game.say("resign", "rematch");
    expect(game.match().players.map(({ name }) => name)).toEqual(["Ann", "Bob"]);
    expect(game.app.view().series.wins).toEqual([0, 1]);
  });

  test("the first player's waters are green and the second's violet, as the screen is on their turn", async () => {
    const game = await ready();
    expect([0, 1].map((seat) => lookOf(game.match(), seat))).toEqual(["sonar", "violet"]);
  });

  test("a stored name loses its right-to-left override", () => {
    const stored = {
      ...SETTINGS.write({ ...SETTINGS.initial, names: ["\u202eAnn", ""] }),
      version: SETTINGS.version,
    };
    expect(parse(SETTINGS.schema, stored).names).toEqual(["Ann", ""]);
  });

  test("nothing acts across a change of turn, even after the second Ready", async () => {
    const game = await ready();
    for (const next of ["Player 1", "Player 2"]) {
      await game.until(() => game.match().phase === "changeOfTurn");
      expect(statusLine(game.match())).toBe(`Pass to ${next}`);
      game.app.signal({ type: "skip" });
      for (const line of ["peek", "J10", "resign", "hint"]) game.type(line);
      expect(game.match()).toMatchObject({ phase: "changeOfTurn", peeking: false, result: undefined });
      await game.until(() => game.match().canFire);
      for (const line of ["A1", "B2"]) game.type(line);
    }
    await game.until(() => game.match().canFire);
    expect(game.match().history.map(({ by, square }) => `${by} ${square}`)).toEqual(["0 A1", "1 A1"]);
  });

  test.each(["normal", "fast", "instant"])(
    "at %s pace, no peek after a shot shows a fleet unasked",
    async (pace) => {
      const game = await ready();
      await game.say(`pace ${pace}`);
      await game.until(() => game.match().canFire);
      const open = () => [0, 1].filter((seat) => game.match().waters[seat].kind === "open");
      for (const [seat, square] of [
        [0, "A1"],
        [1, "A1"],
        [0, "B1"],
      ]) {
        for (const line of ["peek", "peek", "no", "yes", "peek", "hint", "yes"]) {
          game.type(line);
          expect(open()).toEqual([]);
        }
        for (const line of ["peek", "yes", "hint", "peek"]) game.type(line);
        expect(open()).toEqual([seat]);
        game.type(square);
        await game.until(() => {
          if (!game.match().confirmingPeek) game.type("peek");
          expect(open()).toEqual([]);
          return game.match().confirmingPeek;
        });
      }
    },
  );

  test.each(["inFlight", "impact"])("whoever fired is the one who resigns during the %s", async (phase) => {
    const game = await ready();
    await game.until(() => game.match().canFire);
    game.type("A1");
    await game.until(() => game.match().phase === phase);
    game.type("resign");
    expect(game.log().at(-1)).toBe("Player 2 wins. Player 1 resigned.");
  });

  test("either can resign by name", async () => {
    const game = await ready();
    game.app.send({ type: "resign", seat: 1 });
    expect(game.log().at(-1)).toBe("Player 1 wins. Player 2 resigned.");
  });
});

test.each([
  [{}, ["A6", "A6", "A7"], "A6 A7"],
  [{}, ["A6", "B1 B2", "A7"], "A6 A7"],
  [
    { turn: "salvo" },
    ["A6 B6 C6 D6 E6", "A6 A7 A8 A9 A10", "J1", "F1 F2 F3 F4 F5"],
    "A6 B6 C6 D6 E6 F1 F2 F3 F4 F5",
  ],
])("under %j, a doomed line typed ahead in %j doesn't block the next", async (settings, lines, fired) => {
  const game = table({ settings });
  await game.say("play cadet", "random", "ready");
  for (const line of lines) game.type(line);
  await game.until(() => game.match().canFire);
  expect(
    game
      .match()
      .waters[1].shots.map(({ square }) => square)
      .join(" "),
  ).toBe(fired);
});

describe("when a bot fails, the game says so and goes on", () => {
  const fail = () => {
    throw new Error("Broken");
  };
  const good = scripted(STACKED, waterSquares(SPREAD));

  test.each([
    ["throws as it aims", { aim: fail }],
    ["repeats a square", { aim: async () => ["J1"] }],
    ["names no square", { aim: async () => ["Z99"] }],
    ["throws as it hides", { hide: fail }],
    ["hides half a fleet", { hide: async () => ({ carrier: STACKED.carrier }) }],
  ])("if it %s", async (_, fault) => {
    const game = table({ ports: { bots: { ...good, ...fault } } });
    await game.say("play captain", "random", "ready", "A1", "A2", "A3");
    expect(new Set(game.match().waters[0].shots.map(({ square }) => square)).size).toBe(3);
    expect(game.app.view().notice).toEqual({ kind: "botFailed", bot: "captain" });
  });

  test("if the odds can't be counted", async () => {
    const game = table({ ports: { bots: { ...botService, odds: async () => fail() } } });
    await game.say("play cadet", "random", "ready", "hint", "A1");
    expect([game.app.view().notice, game.log().length]).toEqual([{ kind: "oddsFailed" }, 2]);
  });
});

test("a watched game's rematch keeps its speed, and the player's own pace is left alone", async () => {
  const game = table();
  for (const line of ["variant quick", "watch cadet cadet"]) game.type(line);
  game.app.signal({ type: "speed", pace: "instant" });
  await game.until(() => game.match().result, 100);
  game.type("rematch");
  expect(game.match()).toMatchObject({ result: undefined, pace: "instant" });
  expect(game.app.view().settings.pace).toBe("normal");
});
