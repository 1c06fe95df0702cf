import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { SQUARES } from "../../src/engine";
import { cellsOf } from "../../src/game";
import { boardLines, cellName, parse, readAddress, shotsText } from "../../src/text";
import { STACKED } from "../support/fixtures";
import { scripted, table } from "../support/table";

const rows = readFileSync("tests/data/commands.tsv", "utf8")
  .split("\n")
  .slice(1, -1)
  .map((row) => row.split("\t"));

function meaning(line) {
  const { value, refusal } = parse(line);
  if (refusal) return refusal;
  if (value.type === "fire") return `fire ${value.squares.join(" ")}`;
  if (value.type === "place") return `place ${value.ship} ${value.berth.from} ${value.berth.direction}`;
  if (value.type === "show") return value.what === "board" ? "draw board" : value.what;
  return value.type;
}

describe("typed lines", () => {
  test.each([
    ...rows.filter(([, means]) => !means.startsWith("refused")),
    ["firec5", "fire C5"],
    ["f 5c", "fire C5"],
    ["F-10.", "fire F10"],
    ["\uFEFFfire\tj10\r", "fire J10"],
    ["“Fire at the C5, please”", "fire C5"],
    ["draw the boards", "draw board"],
    ["show shots", "shots"],
    ["place cruiser a1 a", "place cruiser A1 across"],
    ["place cruiser d1 d", "place cruiser D1 down"],
    ["put battleship down at B2", "place battleship B2 down"],
    ["cruiser from D2 to B2", "place cruiser B2 across"],
    ["place destroyer J10 up", "place destroyer J9 down"],
  ])("%s means %s", (typed, means) => expect(meaning(typed)).toBe(means));

  const WORDING = {
    'suggests "fire C5"': 'did you mean "fire c5"',
    "unknown, points to help": 'unknown command "dance". type "help"',
    "one square a turn (accepted under the salvo rule)": "one square a turn",
  };

  test.each([
    ...rows
      .filter(([, means]) => means.startsWith("refused"))
      .map(([typed, means]) => [typed, means.slice(9)]),
    ["", "type a command"],
    ["7", "the column is missing"],
    ["AA1", "columns run from A to J"],
    ["С5", "Cyrillic"],
    ["fire somewhere", "a square is a letter and a number"],
    ["place canoe A1 across", "name the ship"],
    ["place crusier A1 across", 'did you mean "cruiser"'],
    ["place cruiser A1", "the direction is missing"],
    ["place cruiser A1 sideways", "across or down"],
    ["place cruiser A1 C3", "never on a diagonal"],
    ["play bismarck", "play whom"],
    ["play captian", 'did you mean "play captain"'],
    ["Fire G1O", "type G10 with a zero"],
    ["resign never", `"never" doesn't belong`],
    [`fire C5${" ".repeat(194)}`, "the limit is 200 characters"],
  ])("%s is refused: %s", async (typed, cause) => {
    const game = table();
    await game.say("play cadet", ...(typed.startsWith("place") ? [] : ["random", "ready"]));
    const before = game.match();
    await game.say(typed);
    expect(game.messages.join().toLowerCase()).toContain((WORDING[cause] ?? cause).toLowerCase());
    expect(game.match()).toEqual(before);
  });

  test("every square can be typed in every usual way", () => {
    for (const square of SQUARES) {
      const [letter, number] = [square[0].toLowerCase(), square.slice(1)];
      for (const typed of [
        square,
        `${number}${letter}`,
        `f ${letter}${number}`,
        `Fire ${letter}-${number}!`,
      ]) {
        expect(meaning(typed)).toBe(`fire ${square}`);
      }
    }
  });
});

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
  expect(cellsOf(match.waters[0]).map(cellName)).toEqual(
    expect.arrayContaining(["A1, Carrier, hit", "C1, Carrier", "J1, water", "J2, miss"]),
  );
  expect(cellsOf(match.waters[1]).map(cellName)).toEqual(
    expect.arrayContaining(["A1, unexplored", "A4, hit", "A5, Destroyer, sunk", "C5, miss"]),
  );
});

describe("addresses", () => {
  test("routes and options are read", () => {
    expect(readAddress("?play=Lieutenant&seed=7&pace=fast&utm_source=x")).toEqual({
      start: { type: "play", opponent: "lieutenant" },
      seed: 7,
      settings: { pace: "fast" },
      problems: [],
    });
    expect(readAddress("?watch=captain,cadet").start).toEqual({ type: "watch", bots: ["captain", "cadet"] });
  });

  test("a bad value is reported and ignored", () => {
    const { start, seed, problems } = readAddress("?play=two&seed=-1&pace=warp");
    expect([start.opponent, seed]).toEqual(["two", undefined]);
    expect(problems).toEqual([expect.stringContaining("pace=warp"), expect.stringContaining("seed=-1")]);
    expect(readAddress(`?play=two&${"x".repeat(1000)}`)).toMatchObject({
      start: undefined,
      problems: [expect.stringContaining("1000")],
    });
  });
});
