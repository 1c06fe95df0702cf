import { expect, test } from "vitest";
import { CLASSIC, insist, isLastShot, play, startMatch } from "../../../src/engine";
import { chart, chartOf, exchange, STACKED, shipSquares, waterSquares } from "../../support/fixtures";

const FLEETS = [STACKED, STACKED];
const SHIP = shipSquares(STACKED);
const WATER = waterSquares(STACKED);

/** The two players fire their lists in turn. */
function duel(firstShots, secondShots, first = 0) {
  const order = firstShots.flatMap((square, i) => [square, secondShots[i]]).filter(Boolean);
  return order.reduce((match, square) => exchange(match, FLEETS, square), startMatch(CLASSIC, first));
}

test("only a sinking names the ship", () => {
  expect(chartOf(STACKED, ["J10", "A5", "A4", "B5"])).toEqual(chart("J10=miss A5=hit A4=hit B5=destroyer"));
});

test("a round is one shot each, hit or miss", () => {
  expect(duel(["A1"], [])).toMatchObject({ round: 1, turn: 1 });
  expect(duel(["A1"], ["J1"])).toMatchObject({ round: 2, turn: 0 });
  expect(duel(["A1"], ["J1"], 1)).toMatchObject({ round: 2, turn: 1 });
});

test("a repeated square is refused with what was found there", () => {
  expect(play(duel(["A1"], ["J1"]), { kind: "call", squares: ["A1"] }).refusal).toEqual({
    reason: "alreadyFired",
    shot: { square: "A1", answer: { kind: "hit" } },
  });
});

test("calls and answers alternate", () => {
  const called = insist(play(startMatch(CLASSIC, 0), { kind: "call", squares: ["A1"] }));
  expect(play(called, { kind: "call", squares: ["A2"] }).refusal.reason).toBe("outOfTurn");
  expect(play(startMatch(CLASSIC, 0), { kind: "answer", answer: { kind: "miss" } }).refusal.reason).toBe(
    "outOfTurn",
  );
  expect(play(startMatch(CLASSIC, 0), { kind: "call", squares: ["A1", "A2"] }).refusal.reason).toBe(
    "shotCount",
  );
});

test("the game ends at once when a last shot could not draw it", () => {
  expect(duel(SHIP, WATER.slice(0, 16)).result).toEqual({ kind: "won", winner: 0, by: "sinking" });
  expect(duel(SHIP, [WATER[0], ...SHIP.slice(0, 15)]).result.winner).toBe(0);
});

test("with one square left to find, the second player has a last shot", () => {
  const match = duel(SHIP, SHIP.slice(0, 16));
  expect(isLastShot(match)).toBe(true);
  expect(exchange(match, FLEETS, SHIP[16]).result).toEqual({ kind: "draw" });
  expect(exchange(match, FLEETS, WATER[0]).result.winner).toBe(0);
});

test("the first player has no last shot: the round is complete", () => {
  expect(duel([WATER[0], ...SHIP.slice(0, 16)], SHIP).result.winner).toBe(1);
});

test("either player may resign, even with a shell in the air, and nothing follows", () => {
  const called = insist(play(startMatch(CLASSIC, 0), { kind: "call", squares: ["A1"] }));
  const over = insist(play(called, { kind: "resign", seat: 1 }));
  expect(over).toMatchObject({ called: [], result: { kind: "won", winner: 0, by: "resignation" } });
  expect(play(over, { kind: "call", squares: ["A2"] }).refusal.reason).toBe("gameOver");
});
