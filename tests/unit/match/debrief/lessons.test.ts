import { describe, expect, test } from "vitest";
import { botService } from "../../../../src/bots";
import { oddsInHindsight } from "../../../../src/bots/hindsight";
import { CLASSIC, chanceAt, unexplored } from "../../../../src/engine";
import { conclusion, lessonWords, stepText, verdictText } from "../../../../src/match/debrief/text";
import { nameOf, resultHeadline } from "../../../../src/match/text";
import { oddsOf } from "../../../../src/odds";
import { openStore } from "../../../../src/platform/storage";
import { run } from "../../../support/command";
import { chartOf, SPREAD, shipSquares, waterSquares } from "../../../support/fixtures";
import { memoryStorage } from "../../../support/memoryStorage";
import { scripted, table } from "../../../support/table";

async function judged(game) {
  await game.until(() => game.app.view().debrief.isDone);
  return game.app.view().debrief;
}

/** The player hits A1, leaves it for J10, and then comes back to it. */
async function strayed(ports = {}) {
  const game = table({ ports: { bots: scripted(SPREAD, ["J1", "J2", "J3", "J4", "J5"]), ...ports } });
  await game.say("play captain");
  await game.deploy(SPREAD);
  await game.say("A1", "J10", "B1", "resign");
  game.type("debrief");
  return game;
}

test("the debrief opens on the costliest miss and a lucky hit, and does not praise an obvious shot", async () => {
  const game = await strayed();
  const debrief = await judged(game);
  expect(debrief.isOverview).toBe(true);
  expect(debrief.lessons.map(({ kind, verdict }) => `${kind} ${verdict.square}`)).toEqual([
    "leftWounded J10",
    "lucky A1",
  ]);
  expect(lessonWords(game.match(), debrief, debrief.lessons[0]).sentence).toMatch(
    /^J10 had about an? \d% chance; next to your hit, (B1|A2) had about 5\d%\.$/,
  );
  game.type("step");
  expect(game.app.view().debrief.isOverview).toBe(false);
  game.type("debrief");
  expect(game.app.view().debrief.lessons).toBe(debrief.lessons);
});

test("a shot is never compared with a square that reads the same", async () => {
  const game = await strayed();
  const [verdict] = (await judged(game)).verdicts;
  expect(verdictText(game.match(), verdict, { ...verdict, chance: 0.226, likeliestChance: 0.234 })).toMatch(
    /23%, within a point of the best\.$/,
  );
});

test("each side's shots are numbered separately", async () => {
  const game = await strayed();
  const debrief = await judged(game);
  expect(debrief.verdicts.map(({ number }) => number)).toEqual([1, 1, 2, 2, 3, 3]);
  expect(lessonWords(game.match(), debrief, debrief.lessons[0]).heading).toBe("Shot 2 · your costliest");
  expect(stepText(game.match(), { ...debrief, step: 4 })).toBe("Captain: shot 2 of 3");
});

async function debriefed(start, ...shots) {
  const game = table({ ports: { bots: scripted(SPREAD, waterSquares(SPREAD)) } });
  await game.say(start);
  await game.deploy(SPREAD);
  await game.say(...shots, "resign");
  game.type("debrief");
  return { ...(await judged(game)), game };
}

test("a mistake made three times is one lesson", async () => {
  const { lessons } = await debriefed("play captain", "A1", "J10", "J9", "J8");
  expect(lessons.map(({ kind }) => kind)).toEqual(["leftWounded", "lucky"]);
});

test("the likelier side of a hit is praised, under a name of its own", async () => {
  const { game, ...debrief } = await debriefed("play captain", "E3", "G1", "E1", "D1");
  const praised = debrief.lessons.find(({ kind }) => kind === "followed");
  expect(lessonWords(game.match(), debrief, praised).heading).toBe("Shot 4 · your best aimed");
});

test("a lesson holds the pings made before its shot, and no later ones", async () => {
  const misses = ["J1", "J2", "J3", "J4", "J6", "J8"];
  const { lessons } = await debriefed("arcade", ...misses, "sonar I9", "I9", "sonar E5");
  const wasted = lessons.find(({ kind }) => kind === "wasted");
  expect(wasted.soundings).toMatchObject([{ centre: "I9", count: 0 }]);
});

describe("trying from a shot", () => {
  test("plays on from just before it, stores nothing, and leads back to the debrief", async () => {
    const storage = memoryStorage();
    const game = await strayed({ store: openStore(() => storage) });
    const [{ history }, stored, { records }] = [await judged(game), [...storage.items], game.app.view()];
    await game.say("try shot 2");
    expect(game.match()).toMatchObject({ practice: true, canFire: true, history: history.slice(0, 2) });
    expect(game.match().waters[1].kind).toBe("hidden");
    await game.say("B1", "resign");
    expect([[...storage.items], game.app.view().records]).toEqual([stored, records]);
    game.type("back");
    expect(game.app.view().debrief.history).toEqual(history);
  });

  test("is refused for a shot that only the two sides together reached", async () => {
    const game = await strayed();
    game.type("try shot 4");
    expect(game.messages).toEqual([expect.stringContaining("a shot of a finished game")]);
  });

  test("is offered in the terminal", () => {
    const { stdout } = run(["play", "--seed", "3"], "random\nready\nA1\nresign\ndebrief\ntry shot 1\nJ10");
    expect(stdout).toMatch(/Shot 1 · your costliest[\s\S]*"try shot 1"[\s\S]*You fire at J10/);
  });
});

test("a shared replay names its players", async () => {
  const game = await strayed();
  game.app.send({ type: "review", replay: (await judged(game)).replay, isShared: true });
  const debrief = await judged(game);
  expect(nameOf(game.match(), 0)).toBe("Player 1");
  const words = debrief.lessons.map((lesson) => lessonWords(game.match(), debrief, lesson));
  expect(JSON.stringify([words, resultHeadline(game.match(), { kind: "won", winner: 0 })])).not.toMatch(
    /you/i,
  );
});

test("an Admiral that sinks a reused layout is not called lucky, and the habit is named", async () => {
  const game = table({ ports: { bots: { ...botService, hide: async () => SPREAD } } });
  for (const start of ["play admiral", "rematch"]) {
    await game.say(start);
    await game.deploy(SPREAD);
    await game.say("resign");
  }
  await game.say("rematch");
  await game.deploy(SPREAD);
  for (const square of waterSquares(SPREAD)) if (!game.match().result) await game.say(square);
  game.type("debrief");
  const debrief = await judged(game);
  expect(debrief.summaries[1].shots).toBeLessThan(shipSquares(SPREAD).length + 3);
  expect(Math.abs(debrief.summaries[1].luck)).toBeLessThan(1.5);
  expect(conclusion(game.match(), debrief)).toContain("Admiral knew your habit.");
  const habit = debrief.lessons.find(({ kind }) => kind === "habit");
  expect(lessonWords(game.match(), debrief, habit).title).toContain("reuse a layout");
});

test("the quick odds are close to the counted ones", () => {
  const chart = chartOf(SPREAD, ["A1", "E4", "F6", "C8", "H2", "J10"]);
  const [quick, counted] = [
    oddsInHindsight({ chart, soundings: [], rules: CLASSIC, memory: [] }),
    oddsOf(chart, CLASSIC),
  ];
  for (const square of unexplored(chart, CLASSIC))
    expect(Math.abs(chanceAt(quick, square, CLASSIC) - chanceAt(counted, square, CLASSIC))).toBeLessThan(
      0.03,
    );
});
