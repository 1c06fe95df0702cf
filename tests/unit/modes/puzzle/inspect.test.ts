import { expect, test } from "vitest";
import { inspect, startingMarks } from "../../../../src/modes/puzzle/rules";
import { marksOf, puzzleOf } from "../../../support/puzzles";

const PUZZLE = puzzleOf("fleet 3,1,1", "..... 3", "..... 0", "..... 1", "....o 1", "2 1 1 0 1");
const look = (...rows) => inspect(PUZZLE, marksOf(...rows, "....#"));

test("pieces take their shape as they join", () => {
  const topRow = (row) => look(row, ".....", ".....").shapes.slice(0, 3);
  expect(topRow("#....")).toEqual(["unshaped", "unknown", "unknown"]);
  expect(topRow("##...")).toEqual(["left", "unshaped", "unknown"]);
  expect(topRow("###~.")).toEqual(["left", "middle", "right"]);
  expect(look("#~...", "~....", ".....").shapes[0]).toBe("single");
});

test("a ship is ticked off once it has both its ends", () => {
  expect(inspect(PUZZLE, startingMarks(PUZZLE)).found).toEqual([["E4"]]);
  expect(look("###..", ".....", ".....").found).toEqual([["E4"]]);
  const { found, fleet } = look("###~.", ".....", ".....");
  expect(found).toEqual([["A1", "B1", "C1"], ["E4"]]);
  expect(fleet.map(({ isFound }) => isFound)).toEqual([true, true, false]);
});

test("each line says how it stands against its count", () => {
  expect(look("~~~..", "~~~~~", "#.#..").rows).toEqual(["short", "finished", "over", "met"]);
  expect(look(".....", ".....", ".....").columns).toEqual(["open", "open", "open", "met", "met"]);
});

test.each([
  ["touching", ["A1", "B2"], ["#....", ".#...", "....."]],
  ["given-piece", ["E4"], [".....", ".....", "....#"]],
  ["too-long", ["A1", "B1", "C1", "D1"], ["####.", ".....", "....."]],
  ["too-many", ["A1", "B1"], ["##~..", ".....", "....."]],
])("the contradiction %s shows", (kind, squares, rows) => {
  expect(look(...rows).contradictions).toEqual([{ kind, squares }]);
});

test("it is solved once every ship is marked, with or without the water", () => {
  expect(look("###..", ".....", "#....")).toMatchObject({ isSolved: true, contradictions: [] });
  expect(look("###..", ".....", ".....").isSolved).toBe(false);
  expect(look("###..", "#....", ".....").isSolved).toBe(false);
});
