import fc from "fast-check";
import { expect, test } from "vitest";
import { solutionRows, solve } from "../../../../src/modes/puzzle/rules";
import "../../../support/properties";
import { puzzleOf } from "../../../support/puzzles";

const COLUMNS = 6;
const ROWS = 5;
const upTo = (length) => [...Array(length).keys()];

/** The oracle: every fleet of a small board, each as a string of pieces. It shares no code with the solver. */
function everyFleet(lengths, board = "~".repeat(COLUMNS * ROWS)) {
  const [length, ...rest] = lengths;
  if (!length) return [board];
  const isClear = ([x, y]) =>
    x < COLUMNS &&
    y < ROWS &&
    [...board].every(
      (piece, i) =>
        piece === "~" || Math.abs((i % COLUMNS) - x) > 1 || Math.abs(Math.floor(i / COLUMNS) - y) > 1,
    );
  const boards = upTo(COLUMNS * ROWS).flatMap((start) =>
    ["<>", "^v"].slice(0, length).flatMap(([head, tail], down) => {
      const squares = upTo(length).map((i) => [
        (start % COLUMNS) + i * (1 - down),
        Math.floor(start / COLUMNS) + i * down,
      ]);
      if (!squares.every(isClear)) return [];
      const pieces = length === 1 ? "o" : head + "+".repeat(length - 2) + tail;
      const next = [...board];
      for (const [i, [x, y]] of squares.entries()) next[y * COLUMNS + x] = pieces[i];
      return everyFleet(rest, next.join(""));
    }),
  );
  return [...new Set(boards)];
}

const rowsOf = (board) => board.match(/.{6}/g);
const ships = (pieces) => [...pieces].filter((piece) => piece !== "~").length;
const countsOf = (board) => [
  ...rowsOf(board).map(ships),
  upTo(COLUMNS)
    .map((x) => ships(rowsOf(board).map((row) => row[x])))
    .join(" "),
];

test.each([[[3, 1, 1]], [[2, 2]]])("the count for a fleet of %j is that of trying every fleet", (lengths) => {
  const boards = everyFleet(lengths).map((board) => ({ board, counts: countsOf(board).join() }));
  const anyBoard = fc.nat(boards.length - 1).map((index) => boards[index]);
  const shown = fc.array(fc.nat(COLUMNS * ROWS - 1), { maxLength: 5 });
  fc.assert(
    fc.property(anyBoard, anyBoard, fc.boolean(), shown, (truth, other, isFair, cells) => {
      const source = (isFair ? truth : other).board;
      const givens = [...source].map((piece, cell) => (cells.includes(cell) ? piece : ".")).join("");
      const counts = countsOf(truth.board);
      const puzzle = puzzleOf(
        `fleet ${lengths}`,
        ...rowsOf(givens).map((row, y) => row + counts[y]),
        counts.at(-1),
      );
      const expected = boards
        .filter(
          ({ board, counts }) =>
            counts === truth.counts && cells.every((cell) => board[cell] === source[cell]),
        )
        .map(({ board }) => board.replace(/[^~]/g, "#").replaceAll("~", "."));
      const { count, first } = solve(puzzle);
      expect(count).toBe(expected.length);
      if (count > 0) expect(expected).toContain(solutionRows(puzzle, first).join(""));
    }),
    { numRuns: 150 },
  );
});

test("with counts left out and squares of unknown shape, the count is still that of trying every fleet", () => {
  const boards = everyFleet([3, 1, 1]).map((board) => ({
    board,
    counts: countsOf(board).join(" ").split(" "),
  }));
  const hidden = fc.array(fc.nat(COLUMNS + ROWS - 1), { maxLength: 14 });
  const shown = fc.array(fc.nat(COLUMNS * ROWS - 1), { maxLength: 2 });
  fc.assert(
    fc.property(fc.nat(boards.length - 1), hidden, shown, (index, lines, cells) => {
      const counts = boards[index].counts.map((count, line) => (lines.includes(line) ? "?" : count));
      const givens = upTo(COLUMNS * ROWS)
        .map((cell) => (cells.includes(cell) ? "#" : "."))
        .join("");
      const puzzle = puzzleOf(
        "fleet 3,1,1",
        ...rowsOf(givens).map((row, y) => row + counts[y]),
        counts.slice(ROWS).join(" "),
      );
      const expected = boards.filter(
        (each) =>
          counts.every((count, line) => count === "?" || count === each.counts[line]) &&
          cells.every((cell) => each.board[cell] !== "~"),
      );
      expect(solve(puzzle).count).toBe(expected.length);
    }),
    { numRuns: 200 },
  );
});

test("a given piece must be that very piece", () => {
  const countWith = (row) => solve(puzzleOf("fleet 3", `${row} 3`, "1 1 1")).count;
  expect(["<+>", "+..", ".>.", "o..", "^..", "~.."].map(countWith)).toEqual([1, 0, 0, 0, 0, 0]);
});

test("counts that don't add up to the fleet have no solution", () => {
  expect(solve(puzzleOf("fleet 2", "... 3", "1 1 1"))).toEqual({
    count: 0,
    isComplete: true,
    first: undefined,
  });
});

test("a count that would never end stops at its limit, and says so", () => {
  const open = puzzleOf(`fleet ${Array(20).fill(1)}`, `${".".repeat(20)} 1\n`.repeat(20), "1 ".repeat(20));
  const { count, isComplete } = solve(open, { steps: 100_000 });
  expect([count > 0, isComplete]).toEqual([true, false]);
});
