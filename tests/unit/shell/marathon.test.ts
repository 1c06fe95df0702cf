import { afterEach, expect, test, vi } from "vitest";
import { botService } from "../../../src/bots";
import {
  answerTo,
  other,
  PRESETS,
  pick,
  randomFleet,
  SEATS,
  seeded,
  unexplored,
  VARIANTS,
} from "../../../src/engine";
import { RECORDS } from "../../../src/match/documents/records";
import { decodeReplay } from "../../../src/match/documents/replayCode";
import { MODES } from "../../../src/modes";
import { TABLE_GAME } from "../../../src/modes/adviser/document";
import { isTableGameOver } from "../../../src/modes/adviser/tableGame";
import { adviserIn } from "../../../src/modes/adviser/view";
import { MISSIONS } from "../../../src/modes/campaign/missions";
import { PUZZLES } from "../../../src/modes/puzzle/document";
import { puzzleIn } from "../../../src/modes/puzzle/model";
import { dailyPuzzle } from "../../../src/modes/puzzle/rules";
import { puzzleNote } from "../../../src/modes/puzzle/text";
import { promptClock } from "../../../src/platform/clock";
import { addDays, localToday } from "../../../src/platform/date";
import { BOT_NAMES } from "../../../src/platform/opponents";
import { openStore } from "../../../src/platform/storage";
import { setLanguage } from "../../../src/platform/words/catalogue";
import { LANGUAGES } from "../../../src/platform/words/languages";
import { startApp } from "../../../src/shell/app";
import { findGame } from "../../../src/shell/machine/destination";
import { COMBINATIONS, CUSTOM } from "../../support/fixtures";
import { memoryStorage } from "../../support/memoryStorage";
import { table } from "../../support/table";
import { allMissionsOpen } from "../../support/unlocked";

// MARATHON_GAMES=10000 makes a long run of it, shared among the tests.
const GAMES = Number(process.env.MARATHON_GAMES ?? 6);
const timeout = 0;
const BOARDS = [...PRESETS.map((preset) => VARIANTS[preset]), CUSTOM];
const UNWORDED = /undefined|NaN|\[object/;

// A puzzle opens only once its day has come.
vi.setSystemTime(new Date("2026-12-21T12:00"));
afterEach(() => setLanguage("en"));

/** The moduli differ, so that a long run meets every pair of values. */
function rulesFor(seed) {
  const house = COMBINATIONS[(seed * 5) % COMBINATIONS.length];
  return {
    ...house,
    ...BOARDS[(seed % 13) % BOARDS.length],
    reveal: seed % 7 < 3 ? "hit" : "sunk",
    miss: (seed % 17) % 3 === 1 ? "echo" : "plain",
    arms: seed % 5 < 2 && house.turn !== "salvo" ? "arsenal" : "shells",
  };
}

/** The weaker bots come first, which keeps the short run short. */
const botFor = (seed) => BOT_NAMES[Math.floor(seed / 11) % BOT_NAMES.length];

/** Plays this share of the games, in each language in turn. */
const marathon = (name, share, play) =>
  test(name, { timeout }, async () => {
    for (let seed = 0; seed < GAMES * share; seed++) {
      const language = LANGUAGES[(seed + name.length + Math.floor(seed / 12)) % LANGUAGES.length];
      await setLanguage(language);
      await play(seed, seeded(seed)).catch((cause) => {
        throw new Error(`Seed ${seed}, in ${language}`, { cause });
      });
    }
  });

function expectTrueAnswers({ waters, rules: { arms } }) {
  for (const { shots, ships, rules } of waters) {
    expect(new Set(shots.map(({ square }) => square)).size).toBe(shots.length);
    expect(shots.map(({ answer }) => answer)).toEqual(
      // A weapon's misses give no echo.
      shots.map(({ square, answer }, i) =>
        answerTo(
          ships,
          shots.slice(0, i),
          square,
          arms === "arsenal" && !answer.echo ? { ...rules, miss: "plain" } : rules,
        ),
      ),
    );
  }
}

function expectTrueWinner({ waters, result }) {
  const isSunk = waters.map(
    ({ shots, rules }) => shots.filter(({ answer }) => answer.kind === "sunk").length === rules.fleet.length,
  );
  expect(isSunk).toEqual(SEATS.map((seat) => result.kind === "draw" || other(seat) === result.winner));
}

function device(seed, settings, entries) {
  const storage = memoryStorage(entries);
  const reopen = () => openStore(() => storage);
  const game = table({ ports: { store: reopen() }, seed, settings });
  return { ...game, view: game.app.view, reopen };
}

function anyMove({ waters, active, weapons, shotsDue }, random) {
  const { shots, rules, clear } = waters[other(active)];
  const open = unexplored(shots, rules).filter((square) => !clear.includes(square));
  const squares = Array.from({ length: shotsDue }, () => open.splice(random() * open.length, 1)[0]);
  const row = squares[0].slice(1);
  // Land could stop a torpedo before it came to anything unexplored.
  const isBlocked = (weapon) => weapon === "torpedo" && rules.land.some((land) => land.slice(1) === row);
  const ready = weapons.filter(({ weapon, fault }) => !fault && !isBlocked(weapon));
  if (ready.length === 0 || random() < 0.7) return `fire ${squares.join(" ")}`;
  const { weapon } = pick(ready, random);
  return weapon === "torpedo" ? `torpedo row ${row} from left` : `${weapon} ${squares[0]}`;
}

/** Types random moves to the end of the game, which must be worded, and true. */
async function playOut({ match, say, log, messages }, random) {
  while (!match().result) {
    if (match().phase === "handOver") await say("continue");
    else if (match().phase === "placement") await say("random", "ready");
    else await say(anyMove(match(), random));
    expect(messages).toEqual([]);
  }
  expect(log().join()).not.toMatch(UNWORDED);
  expectTrueAnswers(match());
}

function expectKept({ match, view, reopen }) {
  expect(findGame(reopen(), MODES, match().id).match.history).toEqual(match().history);
  expect(reopen().read(RECORDS)).toEqual(view().records);
  expect(decodeReplay(view().records.recent[0].replay).value.match.history).toEqual(match().history);
}

marathon("bots end their games truly, under every variant and house rule", 1 / 2, async (seed) => {
  const clock = { ...promptClock, setTimeout: (action) => promptClock.setTimeout(action, 0) };
  const app = startApp({ bots: botService, entropy: () => seed, seed, settings: rulesFor(seed), clock });
  app.send({ type: "watch", bots: [botFor(seed), botFor(11 + seed + Math.floor(seed / 44) * 11)] });
  await new Promise((resolve) => app.onView(({ match }) => match.result && resolve()));
  const { match } = app.view();
  app.stop();
  expectTrueAnswers(match);
  expectTrueWinner(match);
});

marathon("a person's game is kept, and can be practised from any shot", 1 / 12, async (seed, random) => {
  const game = device(seed, rulesFor(seed));
  await game.say(`play ${seed % 3 === 2 ? "two" : botFor(seed)}`);
  await playOut(game, random);
  expectTrueWinner(game.match());
  expectKept(game);

  const { records, match } = game.view();
  game.type("debrief");
  await game.say(
    `try shot ${1 + Math.floor(random() * Math.min(...match.waters.map(({ shots }) => shots.length)))}`,
  );
  await playOut(game, random);
  expectTrueWinner(game.match());
  expect(game.match().practice).toBe(true);
  expect(game.reopen().read(RECORDS)).toEqual(records);
  game.app.stop();
});

marathon("every mission ends, and is kept", 1 / 12, async (seed, random) => {
  const game = device(seed, {}, allMissionsOpen());
  await game.say(`mission ${1 + (seed % MISSIONS.length)}`);
  await playOut(game, random);
  expectKept(game);
  game.app.stop();
});

marathon(
  "a challenge goes out, comes back and is fought with the same shots",
  1 / 12,
  async (seed, random) => {
    const rules = { ...rulesFor(seed), arms: "shells", turn: seed % 2 ? "again" : "one" };
    const [sender, hunter] = [device(seed, rules), device(seed + 1)];
    await sender.say("challenge", "random");
    sender.type("ready");
    hunter.app.send({ type: "open", route: "#challenge", detail: sender.view().mode.code });
    await playOut(hunter, random);
    sender.app.send({ type: "open", route: "#challenge", detail: hunter.view().mode.code });
    await sender.until(() => sender.match().canFire);
    await playOut(sender, random);
    const { shots } = sender.match().waters[0];
    expect(shots).toEqual(hunter.match().waters[1].shots.slice(0, shots.length));
    expectTrueWinner(sender.match());
    expectKept(sender);
    for (const { app } of [sender, hunter]) app.stop();
  },
);

marathon("the adviser sinks any fleet, and keeps its game", 1 / 12, async (seed, random) => {
  const game = device(seed, rulesFor(seed + 1));
  const adviser = () => adviserIn(game.view());
  const thought = () => game.until(() => adviser()?.isThinking === false);
  game.type("assist");
  await thought();
  const { rules } = adviser().game;
  const fleet = randomFleet(random, rules);
  while (!isTableGameOver(adviser().game)) {
    game.app.send({ type: "answer", ...answerTo(fleet, adviser().game.chart, adviser().advice, rules) });
    await thought();
    expect(game.refusals).toEqual([]);
  }
  expect(game.reopen().read(TABLE_GAME).chart).toEqual(adviser().game.chart);
  game.app.stop();
});

marathon("hints solve any day's puzzle, and the day is kept", 1 / 12, async (seed) => {
  const day = addDays(localToday(), -seed);
  const game = device(seed);
  const puzzle = () => puzzleIn(game.view());
  game.type(`puzzle ${day}`);
  await game.until(puzzle);
  const { solution } = dailyPuzzle(day);
  // Each hint takes two presses, and settles at least one square.
  for (let presses = 0; presses < 2 * solution.length && !puzzle().solved; presses++) {
    game.type("hint");
    expect(JSON.stringify(puzzleNote(puzzle(), "mouse"))).not.toMatch(UNWORDED);
  }
  expect(game.reopen().read(PUZZLES).solved).toMatchObject([{ day }]);
  game.app.stop();
});
