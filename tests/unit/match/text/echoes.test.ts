import { expect, test } from "vitest";
import { CLASSIC } from "../../../../src/engine";
import { createCursor } from "../../../../src/match/cursor";
import { debriefText } from "../../../../src/match/debrief/text";
import {
  boardsText,
  cellName,
  chartText,
  guidance,
  howToSteps,
  shotsText,
  suggestions,
} from "../../../../src/match/text";
import { cellsOf } from "../../../../src/platform/board/waters";
import { chartOf, SPREAD, STACKED, shipSquares, waterSquares } from "../../../support/fixtures";
import { scripted, table } from "../../../support/table";

const ECHO = { ...CLASSIC, miss: "echo" };

/** The enemy's ships fill the top left corner, and it never hits. */
async function against(settings = {}, squares = waterSquares(SPREAD).toReversed()) {
  const game = table({
    ports: { bots: scripted(STACKED, squares) },
    settings: { miss: "echo", ...settings },
  });
  await game.say("play captain");
  await game.deploy(SPREAD);
  return game;
}

const advice = (game, means = "mouse") => guidance(game.match(), means);
const fired = (game) => game.match().waters[1].shots.map(({ square }) => square);

function nameAt(game, square) {
  const waters = game.match().waters[1];
  return cellName(
    cellsOf(waters).find((cell) => cell.square === square),
    waters,
  );
}

test("the log and the list of shots give each side's echoes", async () => {
  const game = await against({}, ["H1"]);
  await game.say("H1");
  expect(game.log()).toEqual(["You fire at H1: miss. Echo 3.", "Captain fires at H1: miss. Echo 3."]);
  expect(shotsText(game.match())).toContain("You: H1 miss (echo 3).");
});

test("guidance explains the first echo, says how to use the second, and then what the enemy heard", async () => {
  const game = await against({}, ["J10", "J1", "F3"]);
  await game.say("H1");
  expect(advice(game)).toBe(
    "Echo 3: the nearest ship is 3 steps from H1. Dark water is empty. Each diamond touches a ship.",
  );
  await game.say("A6");
  expect(advice(game)).toMatch(/^Echo 1: the nearest ship is 1 step from A6. Fire on a diamond/);
  await game.say("J10");
  expect(advice(game)).toBe("Captain heard your Battleship 2 steps from F3.");
});

test("guidance explains the first spent echo once, and says that an echo passes over hits", async () => {
  const game = await against();
  await game.say("H1", "E1");
  expect(advice(game)).toContain("A dim echo is spent");
  await game.say("A6");
  expect(advice(game)).toContain("the nearest unhit ship square is 1 step from A6");
  await game.say("A5");
  expect(advice(game)).not.toContain("spent");
});

test("at a shared screen, guidance never names the ship that an echo heard", async () => {
  const game = table({ settings: { miss: "echo" } });
  await game.say("play two");
  await game.deploy(SPREAD);
  await game.say("continue");
  await game.deploy(SPREAD);
  const said = [];
  game.app.onView(() => said.push(advice(game)));
  await game.say("F1", "F1", "E3", "E3", "B2", "B2");
  expect(game.log()).toHaveLength(6);
  expect(said.join(" ")).toContain("Echo 1");
  expect(said.join(" ")).not.toMatch(/Carrier|Battleship/);
});

test("a screen reader is told of echoes, cleared water and diamonds", async () => {
  const game = await against();
  await game.say("H1", "F3");
  expect(["H1", "G1", "E1", "D2", "J10"].map((square) => nameAt(game, square))).toEqual([
    "H1, miss, echo 3",
    "G1, clear",
    "E1, unexplored, on 2 diamonds",
    "D2, unexplored, on 1 diamond",
    "J10, unexplored",
  ]);
  await game.say("E1");
  expect(nameAt(game, "H1")).toBe("H1, miss, echo 3, spent");
  expect(boardsText(game.match())).toContain("Enemy waters. Spent echoes (o):  H1=3  F3=3");
});

test("a text board draws echoes, cleared water and diamonds, and widens for two digits", () => {
  const rows = (...squares) => chartText(chartOf(STACKED, squares, ECHO), ECHO).split("\n");
  expect(rows("H1", "F3").slice(0, 4)).toEqual([
    "   A B C D E F G H I J",
    " 1 . . . . * - - 3 - -",
    " 2 . . . + - - - - - +",
    " 3 . . + - - 3 - - * .",
  ]);
  const wide = rows("J10");
  expect([wide[0], wide[10]]).toEqual([
    "    A  B  C  D  E  F  G  H  I  J",
    "10  -  -  -  -  -  -  -  -  - 13",
  ]);
  expect(wide.join("\n")).toContain("+ on a diamond");
});

test("a shot at cleared water warns once, whether it is typed or clicked", async () => {
  const game = await against();
  const cursor = createCursor(game.app);
  await game.say("H1", "G1");
  expect(game.messages).toEqual([
    "No ship can be at G1: that water is cleared. Repeat the shot to fire anyway.",
  ]);
  expect(fired(game)).toEqual(["H1"]);
  await game.say("G1");
  cursor.choose("I1");
  cursor.choose("I1");
  await game.until(() => game.match().canFire, 2000);
  expect(fired(game)).toEqual(["H1", "G1", "I1"]);
  expect(game.refusals).toHaveLength(2);
});

test("a typed salvo warns once for all its cleared water", async () => {
  const game = await against({ turn: "salvo" }, []);
  await game.say("fire H1 A1 B1 C1 A2", "fire G1 I1 B2 C2 A3");
  expect(game.refusals).toEqual([{ reason: "markedWater", square: "G1" }]);
  await game.say("fire G1 I1 B2 C2 A3");
  expect(fired(game)).toHaveLength(10);
});

test("under plain rules a typed shot beside a wreck fires at once", async () => {
  const game = table({
    ports: { bots: scripted(SPREAD, ["J10", "J9", "J8", "J7", "J6", "J5"]) },
    settings: { spacing: "apart" },
  });
  await game.say("play captain", "random", "ready", "A1", "B1", "C1", "D1", "E1", "F1");
  expect(fired(game)).toContain("F1");
});

test("a hint keeps out of cleared water", async () => {
  const game = await against();
  await game.say("J10", "hint", "hint");
  await game.until(() => suggestions(game.match()).length > 0);
  expect(nameAt(game, suggestions(game.match())[0])).toMatch(/unexplored/);
});

test("Help explains echoes only under the rule", () => {
  expect(howToSteps(ECHO).join(" ")).toContain("its echo");
  expect(howToSteps(CLASSIC).join(" ")).not.toContain("echo");
});

test("the debrief faults a shot off the diamonds and quotes no classic average, and practice keeps the echoes", async () => {
  const game = await against();
  await game.say("A6", "J10", ...shipSquares(STACKED));
  game.type("debrief");
  await game.until(() => game.app.view().debrief?.isDone);
  const text = debriefText(game.match(), game.app.view().debrief, true);
  expect(text).toContain("You fired off the diamonds");
  expect(text).not.toContain("average");
  await game.say("try shot 2");
  expect(nameAt(game, "A6")).toBe("A6, miss, echo 1");
});
