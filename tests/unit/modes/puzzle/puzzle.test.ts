import { readFileSync } from "node:fs";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { squaresOn } from "../../../../src/engine";
import { puzzle as mode } from "../../../../src/modes/puzzle";
import { puzzleIn } from "../../../../src/modes/puzzle/model";
import { markOn } from "../../../../src/modes/puzzle/moves";
import { checkOwnPuzzle } from "../../../../src/modes/puzzle/own";
import { readPuzzleLine } from "../../../../src/modes/puzzle/readLine";
import {
  MOST_SECONDS,
  MOST_SOLVED,
  MOST_STEPS,
  MOST_WITH_UNDO,
  mergePuzzles,
} from "../../../../src/modes/puzzle/records";
import { dailyPuzzle } from "../../../../src/modes/puzzle/rules";
import { soundBetween } from "../../../../src/modes/puzzle/sounds";
import { clockText, puzzleNote, puzzleShareText } from "../../../../src/modes/puzzle/text";
import { addDays } from "../../../../src/platform/date";
import { openStore } from "../../../../src/platform/storage";
import { readAddress } from "../../../../src/shell/address";
import { memoryStorage } from "../../../support/memoryStorage";
import { parse } from "../../../support/reader";
import { table } from "../../../support/table";

const MONDAY = "2026-12-21";
const sample = (name) => readFileSync(`tests/data/stored/${name}.json`, "utf8");
const setDay = (day, time = "12:00") => vi.setSystemTime(new Date(`${day}T${time}`));

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["Date"] });
  setDay(MONDAY);
});
afterEach(() => vi.useRealTimers());

async function open(storage = memoryStorage(), line = "puzzle") {
  const store = openStore(() => storage);
  const game = { store, ...table({ ports: { store } }) };
  const view = () => puzzleIn(game.app.view());
  function type(...lines) {
    for (const each of lines) {
      const read = (view() && readPuzzleLine(each, view())) || parse(each);
      if (read.ok) game.app.send(read.value);
      else game.messages.push(read.refusal);
    }
  }
  type(line);
  await game.until(view);
  const { puzzle, solution } = dailyPuzzle(view().day);
  const free = (mark) =>
    squaresOn(puzzle).filter((_, i) => puzzle.givens[i] === "unknown" && solution[i] === mark);
  return {
    ...game,
    view,
    type,
    /** Moves the date and the app's clock together. */
    pass(ms) {
      for (let passed = 0; passed < ms; passed += 1000) {
        vi.advanceTimersByTime(1000);
        game.clock.increment(1000);
      }
    },
    ships: free("ship"),
    water: free("water"),
    solve: () => game.app.send({ type: "mark", mark: "ship", squares: free("ship") }),
    mark: (square) => markOn(view(), square),
    note: () => puzzleNote(view(), "mouse"),
  };
}

describe("marking", () => {
  test("a square cycles, and undo and redo outlast a reload", async () => {
    const storage = memoryStorage();
    const game = await open(storage);
    const [square] = game.water;
    const cycle = () => [game.type(square), game.mark(square)][1];
    expect([cycle(), cycle(), cycle()]).toEqual(["water", "ship", "unknown"]);
    game.type("undo", "undo", "quit");
    const again = await open(storage);
    expect(again.mark(square)).toBe("water");
    again.type("redo");
    expect(again.mark(square)).toBe("ship");
    again.type("clear", "redo");
    expect([again.mark(square), again.messages]).toEqual(["unknown", ["There is nothing to redo."]]);
  });

  test("a drag is one move, and gives squares up as it draws back", async () => {
    const { app, water, mark, type, view } = await open();
    for (const length of [2, 3, 1])
      app.send({ type: "mark", mark: "water", squares: water.slice(0, length), drag: 7 });
    expect(water.slice(0, 3).map(mark)).toEqual(["water", "unknown", "unknown"]);
    type("undo");
    expect(view().canUndo).toBe(false);
  });

  test("filling a line leaves its ship squares, and one that is left short is named", async () => {
    const game = await open();
    const [square] = game.ships;
    game.type(`ship ${square}`, `water column ${square[0]}`);
    expect([1, 2, 3, 4, 5, 6].map((row) => game.mark(square[0] + row))).not.toContain("unknown");
    expect(game.mark(square)).toBe("ship");
    game.type(`water ${square}`);
    expect(game.note().kind).toBe("trouble");
  });

  test.each([
    ["ship G1", /column G/i],
    ["water row 7", /row 7/i],
    ["water A1 to C3", /one row or column/],
    ["A1 A2", /Say what those squares are/],
    ["random", /This is a puzzle/],
  ])("%s is refused, and changes nothing", async (line, message) => {
    const game = await open();
    game.type(line);
    expect([game.messages, game.view().canUndo]).toEqual([[expect.stringMatching(message)], false]);
  });

  test("a given square can't be changed", async () => {
    const game = await open();
    const { puzzle } = game.view();
    const given = squaresOn(puzzle).find((_, i) => puzzle.givens[i] !== "unknown");
    game.type(`erase ${given}`);
    expect(game.messages).toEqual([`${given} is given, and can't be changed.`]);
  });

  test("hints alone put a wrong mark right and solve it, and each is counted once", async () => {
    const game = await open();
    game.type(`ship ${game.water[0]}`, "hint");
    expect(game.note()).toEqual({ kind: "hint", text: expect.stringContaining(game.water[0]) });
    game.type("hint");
    let hints = 1;
    for (; !game.view().solved && hints < 40; hints++) game.type("hint", "hint");
    expect(game.view().solved).toMatchObject({ hints, isOnTheDay: true });
  });

  test("a hint that is shown again, after a reload or an undo, is counted once", async () => {
    const storage = memoryStorage();
    (await open(storage)).type("hint", "quit");
    const game = await open(storage);
    const counted = () => game.view().records.started[0].hints;
    game.type("hint", "hint", "undo", "hint");
    expect([game.note().kind, counted()]).toEqual(["hint", 1]);
    game.type("hint", "hint");
    expect(counted()).toBe(2);
  });

  test("two tabs keep to one position", async () => {
    const storage = memoryStorage();
    const [first, second] = [await open(storage), await open(storage)];
    first.type(`water ${first.water[0]}`);
    second.app.signal({ type: "documentChanged" });
    expect(second.mark(first.water[0])).toBe("water");
    first.solve();
    second.app.signal({ type: "documentChanged" });
    expect(second.view().solved).toBeDefined();
  });
});

describe("time", () => {
  test("the clock stops while the page is hidden and once it is solved, and the share line names no square", async () => {
    const game = await open();
    game.pass(3000);
    game.app.signal({ type: "visibility", hidden: true });
    game.pass(60_000);
    game.app.signal({ type: "visibility", hidden: false });
    game.pass(2000);
    game.solve();
    game.pass(9000);
    expect(puzzleShareText(game.view())).toBe(
      "Battleship puzzle, 21 December 2026 🚢 6×6 easy in 0:05, no hints",
    );
    expect([161, 3661].map(clockText)).toEqual(["2:41", "1:01:01"]);
  });

  test("a streak grows by the day, survives a flight west, and is not mended by a past day", async () => {
    const storage = memoryStorage();
    async function streakOn(day, line) {
      setDay(day);
      const game = await open(storage, line);
      game.solve();
      return game.view().streak;
    }
    expect([await streakOn(MONDAY), await streakOn("2026-12-22")]).toEqual([1, 2]);
    expect(await streakOn(MONDAY, "puzzle 2026-12-22")).toBe(2);
    expect(await streakOn("2026-12-24", "puzzle 2026-12-23")).toBe(0);
    expect(await streakOn("2026-12-24")).toBe(1);
  });

  test("a puzzle that is open at midnight stays, takes its date into the address, and counts", async () => {
    setDay(MONDAY, "23:59:59");
    const game = await open();
    game.pass(2000);
    expect([game.view().address, game.note().kind]).toEqual([`puzzle=${MONDAY}`, "newDay"]);
    game.solve();
    expect(game.view()).toMatchObject({ day: MONDAY, today: "2026-12-22", streak: 1 });
  });

  test.each([
    ["2026-12-22", 1],
    ["2026-12-23", 0],
  ])("a puzzle begun at 23:55 and reloaded at 00:02 on %s makes a streak of %i", async (day, streak) => {
    const storage = memoryStorage();
    setDay(MONDAY, "23:55");
    const first = await open(storage);
    first.type(`water ${first.water[0]}`, "quit");
    setDay(day, "00:02");
    const game = await open(storage, `puzzle ${MONDAY}`);
    game.solve();
    expect(game.view()).toMatchObject({ streak, solved: { isOnTheDay: streak > 0 } });
  });

  test.each([
    ["2026-12-22", 1, /1-day streak/],
    ["2026-12-23", 0, /Solved early/],
  ])("solving the puzzle of %s on the 21st makes a streak of %i on its day", async (day, streak, note) => {
    const storage = memoryStorage();
    const game = await open(storage, `puzzle ${day}`);
    game.solve();
    expect(game.note().text).toMatch(note);
    setDay(day);
    expect((await open(storage)).view().streak).toBe(streak);
  });

  test("a link from a friend who is a day ahead opens their puzzle", async () => {
    const game = await open(memoryStorage(), "puzzle 2026-12-22");
    expect([game.view().day, game.messages]).toEqual(["2026-12-22", []]);
  });

  test("a date that doesn't exist is refused, and today's opens", async () => {
    const game = await open(memoryStorage(), "puzzle 2026-02-30");
    expect([game.view().day, game.messages]).toEqual([MONDAY, [expect.stringMatching(/date is written as/)]]);
  });
});

describe("the player's own puzzle", () => {
  const OWN = "fleet 3,1\n<... 3\n.... ?\n...# 1\n1 1 ? 1";
  const TWO_WAYS = "fleet 1,1\n... 1\n... 0\n... 1\n1 0 1";
  async function bring(detail, storage = memoryStorage()) {
    const game = await open(storage);
    game.app.send({ type: "open", route: "puzzle", detail });
    return game;
  }

  test.each([
    ["fleet 1,1\n.. 1\n.. 1\n1 1", "No solution"],
    ["fleet 1\n.x 1\n1 0", "Line 2"],
    [`fleet 1\n${".".repeat(13)} 1\n${"? ".repeat(13)}`, "up to 12×12"],
    ["fleet 6\n...... 6\n1 1 1 1 1 1", "ships up to 5 long"],
  ])("one that can't be played is refused with its cause (%#)", async (text, cause) => {
    expect(checkOwnPuzzle(text).refusal).toContain(cause);
    const game = await bring(text);
    expect(game.view()).toMatchObject({ own: undefined, day: MONDAY });
    expect(JSON.stringify(game.messages)).toContain("can't be played");
  });

  test("it has hints, undo and saving, and leaves the streak and the day's puzzle alone", async () => {
    const storage = memoryStorage({ "battleship.puzzles": sample("puzzles-own-v2") });
    const game = await bring(OWN, storage);
    expect(game.view()).toMatchObject({ seconds: 17, canUndo: true, counts: false, streak: 1 });
    game.type("undo");
    expect(game.mark("B1")).toBe("unknown");
    game.type("hint", "hint", "ship C1");
    expect(game.note().text).toBe("0:17, with 1 hint. Your own puzzles leave the streak as it is.");
    expect(game.view()).toMatchObject({
      streak: 1,
      records: { solved: [{ day: "2026-12-20" }], started: [] },
    });
    expect((await bring(OWN, storage)).view().solved).toMatchObject({ seconds: 17 });
    const daily = await open(storage);
    daily.solve();
    expect(daily.view()).toMatchObject({ streak: 2, records: { own: [{ text: OWN }] } });
  });

  test.each([["ship A1 C3"], ["ship C1 A3"]])(
    "several solutions are announced, and any counts: %s",
    async (line) => {
      const game = await bring(TWO_WAYS);
      expect(game.note().text).toContain("several solutions");
      game.type(line);
      expect([game.note().kind, game.mark(line.slice(-2))]).toEqual(["solved", "ship"]);
    },
  );

  test("its address leads back to it", async () => {
    const { address } = (await bring(OWN)).view();
    expect(readAddress(`?${address}`, [mode]).start).toEqual({ type: "open", route: "puzzle", detail: OWN });
  });

  test("each kind of move has its sound", async () => {
    const game = await bring(OWN);
    const heard = ["hint", "water D1", "ship B1", "ship A2", "undo", "water C3 D2", "ship C1"].map((line) => {
      const before = game.view();
      game.type(line);
      return soundBetween(before, game.view());
    });
    expect(heard).toEqual(["turn", "wake", "placed", "refused", "wake", "charge", "victory"]);
  });
});

describe("storage", () => {
  test("the frozen sample opens", async () => {
    const storage = memoryStorage();
    storage.setItem("battleship.puzzles", sample("puzzles-v1"));
    expect((await open(storage)).view()).toMatchObject({
      seconds: 41,
      streak: 2,
      canUndo: true,
      canRedo: true,
    });
  });

  test("the frozen sample of version 2 keeps its hint and its claim on the streak", async () => {
    setDay("2026-12-22");
    const game = await open(
      memoryStorage({ "battleship.puzzles": sample("puzzles-v2") }),
      `puzzle ${MONDAY}`,
    );
    game.type("hint");
    expect(game.view()).toMatchObject({ counts: true, seconds: 41, records: { started: [{ hints: 1 }] } });
  });

  test("an eleventh started puzzle costs the first only its older undo steps", async () => {
    const storage = memoryStorage();
    const mondays = Array.from({ length: MOST_WITH_UNDO + 1 }, (_, i) => addDays(MONDAY, -7 * (i + 1)));
    for (const day of mondays) {
      const game = await open(storage, `puzzle ${day}`);
      game.type(...game.water.slice(0, 3), "quit");
    }
    const game = await open(storage, `puzzle ${mondays[0]}`);
    expect(game.water.slice(0, 3).map(game.mark)).toEqual(Array(3).fill("water"));
    expect(game.view().records.started.map(({ steps }) => steps.length)).toEqual([
      ...Array(MOST_WITH_UNDO).fill(4),
      2,
    ]);
  });

  test("a merge keeps every started day, and both positions of a day begun on both sides", () => {
    const begun = (day, ...steps) => ({
      day,
      seconds: 1,
      hints: 0,
      steps,
      at: steps.length - 1,
      hinted: "",
      wasOpenOnTheDay: false,
    });
    const side = (from, ...steps) => ({
      solved: [],
      started: [
        begun(MONDAY, ...steps),
        ...Array.from({ length: 9 }, (_, i) => begun(addDays(MONDAY, from + i), "#??")),
      ],
    });
    const [a, b] = [side(-40, "???", "#??"), side(-20, "???", "?.?", "?..")];
    for (const merged of [mergePuzzles(a, b), mergePuzzles(b, a)]) {
      expect(merged.started).toHaveLength(19);
      expect(merged.started[0]).toMatchObject({ steps: ["???", "?.?", "#??", "?.."], at: 3 });
      expect(mergePuzzles(mergePuzzles(merged, a), b)).toEqual(merged);
    }
  });

  test("an import keeps the days of both sides, and they are exported", async () => {
    const game = await open();
    game.solve();
    game.type("quit");
    game.app.send({ type: "import", text: sample("backup-v4") });
    const { solved, started } = JSON.parse(game.app.backup()).puzzles;
    expect([solved.map(([day]) => day.slice(8)), started]).toEqual([["14", "19", "20", "21"], []]);
  });

  test("the largest document opens, with twenty-five years of streak", async () => {
    const solved = Array.from({ length: MOST_SOLVED }, (_, i) => [
      addDays(MONDAY, i - MOST_SOLVED),
      MOST_SECONDS,
      999,
      true,
    ]);
    const steps = Array(MOST_STEPS).fill("?".repeat(100));
    const started = solved.map((_, i) => ({
      day: addDays("1999-01-02", -i),
      seconds: MOST_SECONDS,
      hints: 999,
      steps: i < MOST_WITH_UNDO ? steps : steps.slice(0, 2),
      at: 0,
      hinted: steps[0],
    }));
    const storage = memoryStorage();
    storage.setItem("battleship.puzzles", JSON.stringify({ version: 2, solved, started }));
    expect((await open(storage)).view().streak).toBe(MOST_SOLVED);
  });
});
