import { botService } from "../../src/bots";
import {
  CLASSIC,
  MEMORY_LENGTH,
  randomFleet,
  seeded,
  squaresOn,
  VARIANTS_REMEMBERED,
  variantIn,
} from "../../src/engine";
import { MEMORY } from "../../src/match/documents/memory";
import { RECORDS } from "../../src/match/documents/records";
import { SAVE, unfinishedIn } from "../../src/match/documents/save";
import { CATEGORIES, HIGH_SCORES, RECENT_GAMES } from "../../src/match/model";
import { CHALLENGE } from "../../src/modes/challenge/document";
import { MOST_CHALLENGES } from "../../src/modes/challenge/saves";
import { PUZZLES } from "../../src/modes/puzzle/document";
import { puzzleIn } from "../../src/modes/puzzle/model";
import { MOST_SOLVED, MOST_STEPS, MOST_WITH_UNDO } from "../../src/modes/puzzle/records";
import { addDays, localToday } from "../../src/platform/date";
import { openStore } from "../../src/platform/storage";
import { placing, SPREAD, shipSquares, waterSquares } from "../support/fixtures";
import { memoryStorage } from "../support/memoryStorage";
import { table } from "../support/table";
import { tab } from "../support/tabs";
import { estimate } from "./statistics";

const RUNS = 10;
/** The most that leave room for one more. */
const UNFINISHED = 3;
const range = (length) => [...Array(length).keys()];
const [SHIPS, WATER] = [shipSquares(SPREAD), waterSquares(SPREAD)];
/** A usual game's length, but for the last shot. */
const ALL_BUT_ONE = [...WATER.slice(0, 30), ...SHIPS.slice(1)];

function fullMemory() {
  const random = seeded(1);
  return range(VARIANTS_REMEMBERED).flatMap((i) => {
    const rules = { ...CLASSIC, columns: 10 + (i % 3), rows: 10 + Math.floor(i / 3) };
    const pastFleet = () => ({
      fleet: randomFleet(random, rules),
      variant: variantIn(rules),
      spacing: "touch",
    });
    return range(MEMORY_LENGTH).map(pastFleet);
  });
}

function fullRecords(records) {
  const [[past], [best]] = [records.recent, records.highScores];
  return {
    ...records,
    recent: range(RECENT_GAMES).map((i) => ({ ...past, id: `past${i}` })),
    highScores: CATEGORIES.flatMap((category) =>
      range(HIGH_SCORES).map((i) => ({ ...best, category, id: category + i })),
    ),
  };
}

/** An unbroken streak, up to yesterday. */
function fullPuzzles() {
  const effort = (daysAgo) => ({ day: addDays(localToday(), -daysAgo), seconds: 300, hints: 0 });
  const steps = range(MOST_STEPS).map(() => "?".repeat(100));
  return {
    solved: range(MOST_SOLVED).map((i) => ({ ...effort(MOST_SOLVED - i), isOnTheDay: true })),
    started: range(MOST_WITH_UNDO).map((i) => ({
      ...effort(MOST_SOLVED + 1 + i),
      steps,
      at: 0,
      hinted: "",
      wasOpenOnTheDay: false,
    })),
  };
}

async function fullStore() {
  const storage = memoryStorage();
  const [player, friend] = [tab(storage), tab(memoryStorage())];
  const { store } = player;
  await friend.say("challenge", ...placing(SPREAD));
  friend.type("ready");
  player.app.send({ type: "open", route: "#challenge", detail: friend.app.view().mode.code });
  await player.deploy(SPREAD);
  await player.say(...ALL_BUT_ONE, SHIPS[0], "quit", "play admiral");
  await player.deploy(SPREAD);
  await player.say(...ALL_BUT_ONE);
  const [[hunt], [unfinished]] = [store.all(CHALLENGE), unfinishedIn(store)];
  await player.say(SHIPS[0]);

  const memory = fullMemory();
  store.update(RECORDS, fullRecords);
  store.write(MEMORY, memory);
  store.write(PUZZLES, fullPuzzles());
  for (const id of range(MOST_CHALLENGES))
    store.write(CHALLENGE, {
      ...hunt,
      game: { ...hunt.game, id: `hunt-${id}` },
      challenge: { id, stage: "hunt" },
    });
  for (const id of range(UNFINISHED))
    store.write(SAVE, {
      ...unfinished,
      game: { ...unfinished.game, id: `game${id}`, memory: memory.slice(0, MEMORY_LENGTH) },
    });
  return Object.fromEntries(storage.items);
}

/** One visit, against a bot that takes no time to think. Gives the milliseconds of each step. */
async function visit(entries) {
  const backing = memoryStorage(entries);
  const store = openStore(() => backing);
  const bots = { ...botService, hide: async () => SPREAD, aim: async ({ chart }) => [WATER[chart.length]] };
  const times = {};
  async function time(step, work, repeats = 1) {
    const start = process.cpuUsage();
    const outcome = await work();
    const { user, system } = process.cpuUsage(start);
    times[step] = (user + system) / 1000 / repeats;
    return outcome;
  }

  const game = await time("start-up", () => table({ ports: { store, bots }, seed: undefined }));
  await time("a new game", () => game.say("play admiral", "both"));
  await game.deploy(SPREAD);
  await time("a shot and its reply", () => game.say(...ALL_BUT_ONE), ALL_BUT_ONE.length);
  await time("the end of a game", () => game.say(SHIPS[0]));
  if (!game.match().result) throw new Error("The game did not end.");
  await time("back to the title", () => game.say("quit"));

  game.type("puzzle");
  await game.until(() => puzzleIn(game.app.view()));
  const squares = squaresOn(puzzleIn(game.app.view()).puzzle).slice(0, 20);
  function markEach() {
    for (const square of squares) game.app.send({ type: "mark", mark: "water", squares: [square] });
  }
  await time("a puzzle move", markEach, squares.length);
  game.app.stop();
  return times;
}

/** CPU time with nothing stored, and with the documents that grow at their limits. */
export async function storage() {
  const entries = await fullStore();
  const runs = [];
  // The first run warms the compiler, and is dropped.
  for (const _ of range(RUNS + 1)) runs.push({ empty: await visit({}), full: await visit(entries) });
  const column = (store, step) =>
    estimate(
      runs.slice(1).map((run) => run[store][step]),
      1,
    );
  const row = (step) => [step, { "empty, ms": column("empty", step), "full, ms": column("full", step) }];
  console.table(Object.fromEntries(Object.keys(runs[0].empty).map(row)));
  console.log(
    `${Object.keys(entries).length} documents, ${Object.values(entries).join("").length} characters`,
  );
}
