import { expect, test } from "vitest";
import { CLASSIC } from "../../../../src/engine";
import { playersAgainst, remarkIn } from "../../../../src/match/model";
import { remarkText } from "../../../../src/match/text";
import { table } from "../../../support/table";

const miss = (by) => ({ by, answer: { kind: "miss" } });
const hit = (by) => ({ by, answer: { kind: "hit" } });
const sunk = (by, ship) => ({ by, answer: { kind: "sunk", ship } });
const misses = (by, count) => Array(count).fill(miss(by));

/** The shots have no squares: a remark that looked at where they fell would have nothing to go on. */
function said(history, { opponent = "captain", result } = {}) {
  const match = { players: playersAgainst(opponent, ["", ""]), rules: CLASSIC, history, result };
  const remark = remarkIn(match);
  return remark && { occasion: remark.occasion, text: remarkText(match, remark) };
}

test.each([
  ["firstHit", [miss(0), hit(1)]],
  ["sank", [sunk(1, "destroyer")]],
  ["lostShip", [sunk(0, "destroyer")]],
  ["drought", misses(1, 10)],
  ["lastShip", ["carrier", "battleship", "cruiser", "submarine"].map((ship) => sunk(0, ship))],
  [undefined, [hit(0), ...misses(0, 10)]],
])("the occasion is %s", (occasion, history) => {
  expect(said(history)?.occasion).toBe(occasion);
});

test("a line stays for a few shots, and then the bot is quiet for a while", () => {
  expect(said([hit(1), ...misses(0, 4)])).toEqual(said([hit(1)]));
  expect(said([hit(1), ...misses(0, 5), sunk(1, "destroyer")])).toBeUndefined();
});

test("a bot whose fleet has gone down no longer speaks of its last ship", () => {
  const ships = ["carrier", "battleship", "cruiser", "submarine", "destroyer"];
  expect(said(ships.map((ship) => sunk(0, ship)))).toBeUndefined();
});

test("the same occasion gets another line the next time", () => {
  const first = [sunk(1, "destroyer")];
  expect(said([...first, ...misses(0, 11), sunk(1, "cruiser")]).text).not.toBe(said(first).text);
});

test("each rank has its own voice", () => {
  const result = { kind: "won", winner: 0 };
  expect(said([], { opponent: "cadet", result }).text).toBe("Cadet: “Back to peeling potatoes.”");
  expect(said([], { opponent: "admiral", result }).text).toBe("Admiral: “My sword is yours. For now.”");
});

test("people and a mission's enemy say nothing", async () => {
  expect(said([hit(1)], { opponent: "two" })).toBeUndefined();
  const game = table();
  await game.say("mission 1");
  expect(game.match().rules.mission.number).toBe(1);
  expect(remarkIn({ ...game.match(), history: [hit(1)] })).toBeUndefined();
});
