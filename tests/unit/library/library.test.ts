import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as library from "../../../src/library";

const {
  BattleshipError,
  bots,
  dailyPuzzle,
  oddsOf,
  randomFleet,
  rulesFor,
  shipsOf,
  solvePuzzle,
  startMatch,
} = library;

const rules = { columns: 6, rows: 6, fleet: [3, 2] };
const fleet = { cruiser: { from: "A1", direction: "across" }, destroyer: { from: "A2", direction: "down" } };
const shot = (square, kind, ship?) => ({ square, answer: { kind, ship } });
const after = (squares, more = {}) =>
  squares
    .split(" ")
    .reduce(
      (match, square) => match.fire(square),
      startMatch({ rules: { ...rules, ...more }, fleets: [fleet, fleet] }),
    );

function playOut(options, players) {
  let match = startMatch(options);
  while (!match.isOver) match = match.fire(players[match.turn].aim(match.sight()));
  return match;
}

test("the package exports these names and no others", () => {
  expect(Object.keys(library).sort().join(" ")).toBe(
    "BattleshipError bots dailyPuzzle oddsOf randomFleet rulesFor shipsOf solvePuzzle startMatch",
  );
  expect(Object.keys(bots)).toEqual(["cadet", "lieutenant", "captain", "admiral"]);
  const types = [...readFileSync("src/library.ts", "utf8").matchAll(/\b([A-Z]\w+)(?=,| \})/g)]
    .map(([name]) => name)
    .filter((name) => !(name in library));
  expect(types.sort().join(" ")).toBe("Answer Bot Fleet Match Odds RuleOptions Rules Ship Shot Sight Square");
});

test("a match is won, or drawn, by the game's rules", () => {
  expect(after("A1 F1 B1 F2 C1 F3 A2 F4 a3")).toMatchObject({ isOver: true, winner: 0 });
  expect(after("A1 A1 B1 B1 C1 C1 A2 A2 A3")).toMatchObject({ isOver: false, turn: 1 });
  expect(after("A1 A1 B1 B1 C1 C1 A2 A2 A3 A3")).toMatchObject({ isOver: true, winner: undefined });
});

test("a salvo is answered after its last square, and nobody is offered a square twice", () => {
  const half = after("C3", { turn: "salvo" });
  expect(half).toMatchObject({ turn: 0, history: [] });
  expect(oddsOf(half.sight()).likeliest).toHaveLength(35);
  expect(half.fire("A1").history.map(({ answer }) => answer.kind)).toEqual(["miss", "hit"]);
});

test("neither a later shot nor a meddling bot changes a match", () => {
  const match = after("A1 F1");
  match.fire("B1");
  match.sight().shots[0].answer.kind = "miss";
  match.sight().shots.pop();
  expect(match.sight().shots).toEqual([{ square: "A1", answer: { kind: "hit" } }]);
  expect(match.sight().random()).toBe(match.sight().random());
});

test.each([
  { turn: "salvo", spacing: "apart" },
  { turn: "again", reveal: "hit", land: ["C3"], fleet: [2, 2, 1] },
])("every bot hides and finishes a match under %j, the same for one seed", (more) => {
  for (const bot of Object.values(bots)) {
    const options = { rules: rulesFor({ ...rules, ...more }), seed: 5 };
    const fleets = [bot.hide({ rules: options.rules, random: () => 0 })];
    const [once, again] = [0, 1].map(() => playOut({ ...options, fleets }, [bot, bots.cadet]).history);
    expect(once).toEqual(again);
  }
});

test("a seed fixes a random fleet", () => {
  expect(randomFleet(rules, 1)).toEqual(randomFleet(rules, 1));
  expect(randomFleet(rules, 1)).not.toEqual(randomFleet(rules, 2));
});

test("contradictions have no fleets and no solutions", () => {
  expect(oddsOf({ rules, shots: [shot("A1", "sunk", "cruiser")] }).fleets).toBe(0);
  expect(solvePuzzle("fleet 2\n.. 1\n1 0")).toEqual({ solutions: 0, complete: true, grid: undefined });
});

test.each([
  ["badRules", '"colums"', () => rulesFor({ colums: 8 })],
  ["badRules", 'as an object, but got "quick"', () => randomFleet("quick")],
  ["badRules", "columns from 6 to 12, but got 13", () => rulesFor({ columns: 13 })],
  ["badRules", "needs 40 squares", () => rulesFor({ ...rules, fleet: Array(8).fill(5) })],
  ["badRules", "arsenal", () => rulesFor({ arms: "arsenal" })],
  ["badFleet", "lacks: destroyer", () => shipsOf({ cruiser: fleet.cruiser }, rules)],
  ["badFleet", "overlaps", () => shipsOf({ ...fleet, destroyer: fleet.cruiser }, rules)],
  ["badFleet", "touches", () => shipsOf(fleet, { ...rules, spacing: "apart" })],
  ["badSquare", "F6 is land", () => after("F6", { land: ["F6"] })],
  ["badSquare", "got undefined", () => startMatch().fire()],
  ["alreadyFired", "A1", () => after("A1 A1 A1")],
  ["alreadyFired", "A1", () => after("A1 A1", { turn: "salvo" })],
  ["gameOver", "over", () => after("A1 B1 C1 A2 A3 F6", { turn: "again", ending: "first" })],
  ["gameOver", "nothing left", () => bots.cadet.aim(after("A1 F1 B1 F2 C1 F3 A2 F4 A3").sight())],
  ["badShots", "twice", () => oddsOf({ shots: [shot("A1", "hit"), shot("A1", "miss")] })],
  ["badShots", "a ship at A1", () => oddsOf({ shots: [shot("A1", "sunk")] })],
  ["badShots", "No fleet", () => bots.admiral.aim({ shots: [shot("A1", "sunk", "carrier")] })],
  ["badShots", '"shot"', () => oddsOf({ shot: [] })],
  ["badShots", '"seed"', () => bots.cadet.aim(startMatch())],
  ["badSeed", "got 0.5", () => startMatch({ seed: 0.5 })],
  ["badSeed", "got 1", () => bots.cadet.aim({ random: () => 1 })],
  ["badOption", '"variant"', () => startMatch({ variant: "quick" })],
  ["badPuzzle", "Line 2", () => solvePuzzle("fleet 1\n.? 1\n1 0")],
  ["badDate", "2027-02-30", () => dailyPuzzle("2027-02-30")],
])("%s is thrown, saying %s", (reason, words, call) => {
  expect(call).toThrow(expect.objectContaining({ reason, message: expect.stringContaining(words) }));
});

test("whatever is passed in, only a BattleshipError comes out", () => {
  const square = fc.constantFrom("A1", "A2", "B1", "B2", "C1", "F6");
  const answer = fc.constantFrom(["miss"], ["hit"], ["hit"], ["sunk", "destroyer"], ["sunk", "cruiser"]);
  const shots = fc.uniqueArray(
    fc.tuple(square, answer).map(([at, said]) => shot(at, ...said)),
    { selector: (each) => each.square },
  );
  fc.assert(
    fc.property(fc.anything({ maxDepth: 2 }), shots, (junk, shots) => {
      const calls = [
        ...["variant", "rows", "fleet", "land", "turn"].map((name) => () => rulesFor({ [name]: junk })),
        ...["rules", "fleets", "seed"].map((name) => () => startMatch({ rules, [name]: junk }).fire(junk)),
        ...[oddsOf, ...Object.values(bots).map(({ aim }) => aim)].flatMap((ask) => [
          () => ask({ rules, shots }),
          () => ask({ rules, shots: [{ square: "A1", answer: junk }, junk] }),
        ]),
        ...[rulesFor, shipsOf, startMatch, solvePuzzle, dailyPuzzle, bots.cadet.aim, bots.cadet.hide].map(
          (call) => () => call(junk),
        ),
        () => shipsOf({ ...fleet, cruiser: junk }, rules),
      ];
      for (const call of calls) {
        try {
          call();
        } catch (error) {
          expect(error).toBeInstanceOf(BattleshipError);
        }
      }
    }),
    { numRuns: 40 },
  );
});
