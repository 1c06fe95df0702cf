import { expect, test } from "vitest";
import { echoToExplain } from "../../../src/match/scenes/echoToExplain";

/** Each shot is a miss with an echo, fired by the seat that is named. */
function explained(seats, { turn = "again", seating = "solo", seat = 1 } = {}) {
  const history = seats.map((by) => ({ by, answer: { kind: "miss", echo: 2 } }));
  const waters = { echoes: [{ square: "C5", isSpent: false }] };
  return echoToExplain(
    { history, seating, rules: { turn }, waters: [waters, waters], phase: "aiming" },
    seat,
  );
}

test("a person's first echo is explained until their next shot", () => {
  expect([[1], [0], [0, 1], [0, 1, 0]].map((seats) => explained(seats))).toEqual([
    undefined,
    "C5",
    "C5",
    undefined,
  ]);
});

test("the rest of its salvo leaves the explanation standing", () => {
  expect(explained([0, 0, 0, 1, 1], { turn: "salvo" })).toBe("C5");
  expect(explained([0, 0, 1, 1, 0], { turn: "salvo" })).toBeUndefined();
});

test("both of two players are told, and no bot is", () => {
  expect(explained([0, 1], { seating: "two", seat: 0 })).toBe("C5");
  expect(explained([0, 1], { seat: 0 })).toBeUndefined();
  expect(explained([0], { seating: "watch" })).toBeUndefined();
});
