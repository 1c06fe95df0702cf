import { expect, test } from "vitest";
import { CHARGES, PRICES } from "../../../../src/engine";
import { createCursor, launchAimed } from "../../../../src/match/cursor";
import { verdictText } from "../../../../src/match/debrief/text";
import {
  announcements,
  boardsText,
  cellName,
  guidance,
  logRows,
  shipsText,
} from "../../../../src/match/text";
import { MODES } from "../../../../src/modes";
import { auditText } from "../../../../src/modes/friend/view";
import { cellsOf } from "../../../../src/platform/board/waters";
import { SETTINGS } from "../../../../src/platform/settings/document";
import { DEFAULT_SETTINGS } from "../../../../src/platform/settings/settings";
import { openStore } from "../../../../src/platform/storage";
import { readAddress } from "../../../../src/shell/address";
import { STACKED } from "../../../support/fixtures";
import { scripted, table } from "../../../support/table";

const WATER = ["J1", "J2", "J3", "J4", "J5", "J6", "J7", "J8", "J9", "J10"];

/** Both fleets lie in the top left corner, and both sides have missed this many times. */
async function afterMisses(misses) {
  const game = table({ ports: { bots: scripted(STACKED, WATER) } });
  await game.say("arcade");
  await game.deploy(STACKED);
  await game.say(...WATER.slice(0, misses));
  return game;
}

const ownLines = (game, misses) =>
  game
    .log()
    .filter((line) => line.startsWith("You"))
    .slice(misses);

test("a ping is announced, charted, and leaves the turn open", async () => {
  const game = await afterMisses(CHARGES.most);
  await game.say("sonar C5", "sonar F8", "B5");
  expect(ownLines(game, CHARGES.most)).toEqual(["You ping C5: 3 ship squares.", "You fire at B5: hit."]);
  expect(game.messages).toEqual(["One ping a turn: now fire."]);
  const match = game.match();
  const waters = match.waters[1];
  expect(boardsText(match)).toMatch(/ 5 \. X 3 \./);
  expect(shipsText(match)).toContain(`${CHARGES.most - PRICES.sonar} charges`);
  expect(shipsText(match)).toContain("Ping at C5: 3 ship squares, 1 hit since");
  expect(cellsOf(waters).map((cell) => cellName(cell, waters))).toContain(
    "C5, unexplored, ping found 3 ship squares",
  );
});

test("a weapon's line comes before its shots, and the log only grows", async () => {
  const game = await afterMisses(CHARGES.most);
  const logs = [];
  game.app.onView(({ match }) => logs.push(announcements(match)));
  await game.say("sonar H8", "J7", "strike F2");
  expect(ownLines(game, CHARGES.most)).toEqual([
    "You ping H8: 0 ship squares.",
    "You fire at J7: miss.",
    "You call an air strike on F2.",
    "You fire at E1: hit.",
    ...["G1", "F2", "E3", "G3"].map((square) => `You fire at ${square}: miss.`),
  ]);
  expect(logs.length).toBeGreaterThan(5);
  for (const log of logs) expect(log).toEqual(game.log().slice(0, log.length));
  expect(guidance(game.match(), "mouse")).toBe("The air strike hit: fire again.");
});

test("the page's log gives a weapon and its shots one row", async () => {
  const game = await afterMisses(CHARGES.most);
  await game.say("strike F2", "A1");
  expect(logRows(game.match()).slice(-2)).toEqual([
    "You call an air strike on F2. 4 misses. E1: hit.",
    "You fire at A1: hit.",
  ]);
});

test("a torpedo keeps its aim when the mouse leaves the board for Turn", async () => {
  const game = await afterMisses(PRICES.torpedo);
  const cursor = createCursor(game.app);
  cursor.arm("torpedo");
  cursor.point("B5");
  cursor.point(undefined);
  cursor.turn();
  expect(launchAimed(cursor.get(), game.match().rules)).toEqual({ weapon: "torpedo", edge: "top", line: 1 });
});

test("sonar says that it counts only squares not yet hit", async () => {
  expect(guidance((await afterMisses(PRICES.sonar)).match(), "mouse")).toContain("not yet hit");
});

test("the debrief tells a torpedo's shots from a shell fired after it", async () => {
  const game = await afterMisses(PRICES.torpedo);
  await game.say("torpedo row 5 from left", "C5");
  const match = game.match();
  const verdict = { chance: 0.1, exact: true, likeliest: "E5", likeliestChance: 0.2 };
  const [torpedo, shell] = match.history.filter(({ by }) => by === 0).slice(-2);
  expect([torpedo, shell].map((shot) => verdictText(match, shot, verdict))).toEqual([
    "You launch a torpedo along row 5 from the left. You fire at A5: hit. Its chance at the launch was 10%.",
    "You fire at C5: miss. Its chance was 10%. The likeliest was E5, at 20%.",
  ]);
});

test.each([
  ["sonar", "Sonar ready", '"sonar C5"'],
  ["strike", "Air strike ready", '"strike C5"'],
  ["torpedo", "Torpedo ready", '"torpedo row 5 from left"'],
])("%s is taught once it can be paid for", async (weapon, pointed, typed) => {
  const game = await afterMisses(PRICES[weapon] - 1);
  expect(guidance(game.match(), "mouse")).not.toContain(pointed);
  await game.say("J10");
  expect(guidance(game.match(), "mouse")).toContain(pointed);
  expect(guidance(game.match(), "typing")).toContain(typed);
});

test("a torpedo being aimed names its lane", async () => {
  const match = (await afterMisses(PRICES.torpedo)).match();
  const aiming = (edge) => ({ square: "B5", marks: [], armed: { weapon: "torpedo", edge } });
  expect(guidance(match, "keys", aiming("left"))).toMatch(/row 5 from the left.* R picks another edge/);
  expect(guidance(match, "touch", aiming("top"))).toMatch(/column B from the top.* Turn picks another edge/);
});

test("a weapon that can't be used is refused with the cause", async () => {
  const game = await afterMisses(1);
  await game.say("strike C5", "rules arsenal salvo");
  game.type("J2");
  game.type("sonar C5");
  expect(game.messages).toEqual([
    expect.stringContaining(`An air strike costs ${PRICES.strike} charges, and you have 1.`),
    expect.stringContaining("fire until you miss"),
    expect.stringContaining("Wait for your turn"),
  ]);
});

test("a false count is named", () => {
  expect(auditText({ kind: "lie", lie: { kind: "falseCount", square: "C5" } })).toContain(
    "false count for the ping at C5",
  );
});

test.each([
  ["?arms=arsenal", { turn: "salvo" }, { turn: "again", arms: "arsenal" }],
  ["?turn=salvo", { turn: "again", arms: "arsenal" }, { turn: "salvo", arms: "shells" }],
  ["?variant=quick", { turn: "again", arms: "arsenal" }, { turn: "again", arms: "arsenal" }],
])("%s meets the saved %o", (query, saved, settled) => {
  const store = openStore();
  store.write(SETTINGS, { ...DEFAULT_SETTINGS, ...saved });
  const game = table({ ports: { store }, settings: readAddress(query, MODES).settings });
  expect(game.app.view().settings).toMatchObject(settled);
});
