import { expect, test } from "vitest";
import { boardLines, cellName, shipsText, shotsText } from "../../../src/match/text";
import { cellsOf } from "../../../src/platform/board/waters";
import { STACKED } from "../../support/fixtures";
import { scripted, table } from "../../support/table";

test("boards, shots and square names say the same thing", async () => {
  const game = table({ ports: { bots: scripted(STACKED, ["A1", "J2", "B1", "J3"]) } });
  await game.say("play captain");
  await game.deploy(STACKED);
  await game.say("A5", "B5", "C5", "A4");
  const match = game.match();

  expect(boardLines(match, 0).slice(1, 4)).toEqual([
    "   A B C D E F G H I J",
    " 1 X X A A A . . . . .",
    " 2 B B B B . . . . . o",
  ]);
  expect(boardLines(match, 1).slice(5, 7)).toEqual([" 4 X . . . . . . . . .", " 5 # # o . . . . . . ."]);
  expect(new Set(boardLines(match, 1).map((line) => line.length)).size).toBe(1);
  expect(shotsText(match)).toContain("You: A5 hit, B5 sank the Destroyer, C5 miss, A4 hit.");
  expect(shipsText(match).split("\n\n")).toEqual([
    "Your fleet: 5 afloat\nCarrier (5)\nBattleship (4)\nCruiser (3)\nSubmarine (3)\nDestroyer (2)",
    "Enemy waters: 4 afloat\nCarrier (5)\nBattleship (4)\nCruiser (3)\nSubmarine (3)",
  ]);
  expect(cellsOf(match.waters[0]).map((cell) => cellName(cell, match.waters[0]))).toEqual(
    expect.arrayContaining(["A1, Carrier, hit", "C1, Carrier", "J1, water", "J2, miss"]),
  );
  expect(cellsOf(match.waters[1]).map((cell) => cellName(cell, match.waters[1]))).toEqual(
    expect.arrayContaining(["A1, unexplored", "A4, hit", "A5, Destroyer, sunk", "C5, miss"]),
  );
});
