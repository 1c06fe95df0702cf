import { expect, test } from "vitest";
import {
  answerTo,
  CLASSIC,
  checkAnswer,
  diamondOf,
  echoesIn,
  firstUntruth,
  insist,
  isPossible,
  openSquares,
  pick,
  play,
  randomFleet,
  seeded,
  someFleet,
  startMatch,
  unexplored,
  validate,
  WAYS,
  waterHeard,
  waterOn,
  wrecks,
} from "../../../src/engine";
import { chart, chartOf, exchange, STACKED, shipSquares } from "../../support/fixtures";
import { bruteForce } from "../odds/bruteForce";
import { positionFrom } from "../odds/variants";

const ECHO = WAYS.echo;
const FLEETS = [STACKED, STACKED];
const answersIn = (match) => match.charts[0].map(({ answer }) => answer);
const miss = (echo) => ({ kind: "miss", ...(echo !== undefined && { echo }) });

test("an echo is the steps, across plus down, to the nearest ship square, and only under its rule", () => {
  expect(answerTo(STACKED, [], "G2", ECHO)).toEqual(miss(3));
  expect(answerTo(STACKED, [], "J10", ECHO)).toEqual(miss(13));
  expect(answerTo(STACKED, [], "G2", CLASSIC)).toEqual(miss());
});

test("squares that have been hit give no echo, and stay out of what it clears", () => {
  const shots = chartOf(STACKED, ["E1", "F1"], ECHO);
  expect(shots[1].answer).toEqual(miss(2));
  expect(echoesIn(shots, ECHO)[0].nearer).toEqual(["G1", "F2"]);
});

test("land does not lengthen the way", () => {
  const rules = { ...ECHO, fleet: ["destroyer"], land: ["C1", "C2", "C3"] };
  const fleet = insist(validate({ destroyer: { from: "A1", direction: "across" } }, rules));
  expect(answerTo(fleet, [], "D1", rules)).toEqual(miss(2));
});

test("a diamond lasts until a later hit lands on it", () => {
  const diamondAfter = (text) => diamondOf(echoesIn(chart(text), ECHO)[0], openSquares(chart(text), ECHO));
  expect(diamondAfter("A1=miss:2")).toEqual(["C1", "B2", "A3"]);
  expect(diamondAfter("C1=hit A1=miss:2")).toEqual(["B2", "A3"]);
  expect(diamondAfter("A1=miss:2 A4=miss:2")).toEqual(["C1", "B2"]);
  expect(diamondAfter("A1=miss:2 C1=hit")).toEqual([]);
});

test("the shells of a salvo are answered in order", () => {
  const start = startMatch({ ...ECHO, turn: "salvo" }, 0);
  expect(answersIn(exchange(start, FLEETS, "F1", "E1", "G1", "D1", "H1"))).toEqual([
    miss(1),
    { kind: "hit" },
    miss(3),
    { kind: "hit" },
    miss(5),
  ]);
});

test("a miss has no echo once no ship square is left", () => {
  const rules = { ...ECHO, turn: "salvo", fleet: ["gunboat", "gunboat"] };
  const fleet = randomFleet(seeded(1), rules);
  const [first, second] = shipSquares(fleet);
  const [a, b, c, d] = waterOn(rules).filter((square) => square !== first && square !== second);
  const turns = [
    [first, a],
    [b, c],
    [second, d],
  ];
  const match = turns.reduce(
    (sofar, squares) => exchange(sofar, [fleet, fleet], ...squares),
    startMatch(rules, 0),
  );
  expect(answersIn(match)[1].echo).toBeGreaterThan(0);
  expect(answersIn(match)[3]).toEqual(miss());
});

test("a weapon's shots give no echo, and a shell's miss must", () => {
  const start = { ...startMatch({ ...ECHO, arms: "arsenal" }, 0), charges: [6, 6] };
  const launch = { weapon: "strike", square: "H8" };
  expect(answersIn(exchange(start, FLEETS, launch))).toEqual(Array(5).fill(miss()));
  const answered = (match, move, answer) => play(insist(play(match, move)), { kind: "answer", answer }).ok;
  const call = { kind: "call", squares: ["H8"] };
  expect(answered(start, { kind: "launch", launch }, miss(2))).toBe(false);
  expect(answered(start, call, miss())).toBe(false);
  expect(answered(start, call, miss(2))).toBe(true);
  expect(answered(startMatch(CLASSIC, 0), call, miss(2))).toBe(false);
});

test("an echo can settle where a wreck lay", () => {
  expect(wrecks(chart("C5=hit E5=hit D5=destroyer"), ECHO)).toEqual({});
  expect(wrecks(chart("C5=hit E5=hit D5=destroyer B5=miss:3"), ECHO).destroyer.from).toBe("C5");
});

test.each([
  ["", "A1", undefined, "whichEcho"],
  ["", "A1", 0, "noSquareAtEcho"],
  ["", "E5", 11, "noSquareAtEcho"],
  ["A1=miss:1", "B1", 5, "shipNearerThanEcho"],
])("after '%s', %s cannot echo %s: %s", (text, square, echo, reason) => {
  expect(checkAnswer({ kind: "miss", echo }, square, chart(text), ECHO)).toMatchObject({
    refusal: { reason },
  });
});

test("an echo is refused where the rule is off", () => {
  expect(checkAnswer(miss(2), "A1", [], CLASSIC)).toMatchObject({ refusal: { reason: "noEchoes" } });
});

function gameOf(rules, seed, most) {
  const random = seeded(seed);
  const fleet = randomFleet(random, rules);
  const squares = Array.from({ length: 1 + (seed % most) }, () => pick(waterOn(rules), random));
  return { random, fleet, shots: chartOf(fleet, [...new Set(squares)], rules) };
}

test("cleared water never holds a ship, every diamond touches one, and a false echo is named", () => {
  for (let seed = 0; seed < 60; seed++) {
    const rules = {
      ...ECHO,
      spacing: seed % 2 ? "apart" : "touch",
      land: seed % 3 ? [] : ["C3", "D3", "H7"],
    };
    const { random, fleet, shots } = gameOf(rules, seed, 60);
    const taken = shipSquares(fleet);
    const echoes = echoesIn(shots, rules);
    const open = openSquares(shots, rules);
    expect(taken.filter((square) => waterHeard(echoes).has(square))).toEqual([]);
    expect(open).toEqual(
      expect.arrayContaining(unexplored(shots, rules).filter((square) => taken.includes(square))),
    );
    for (const echo of echoes)
      expect(diamondOf(echo, open).some((square) => taken.includes(square))).toBe(!echo.isSpent);
    expect(firstUntruth(fleet, shots, rules)).toBeUndefined();
    expect(firstUntruth(someFleet(shots, rules), shots, rules)).toBeUndefined();
    if (echoes.length === 0) continue;
    const { square, distance } = pick(echoes, random);
    const lie = { square, answer: miss(distance + pick([-1, 1], random)) };
    expect(
      firstUntruth(
        fleet,
        shots.map((shot) => (shot.square === square ? lie : shot)),
        rules,
      ),
    ).toBe(lie);
  }
});

test.each(["--fleet 4,3", "--fleet 2,2 --spacing apart", "--fleet 3,2,1 --spacing apart --land C3,D4"])(
  "an answer is accepted just when some fleet could give it (%s)",
  (args) => {
    const { rules } = positionFrom(`--board 6x6 --miss echo ${args}`);
    for (let seed = 2; seed < 14; seed++) {
      const { random, shots } = gameOf(rules, seed, 14);
      const square = pick(unexplored(shots, rules), random);
      for (const answer of [{ kind: "hit" }, ...[1, 2, 3, 4, 5, 7].map(miss)]) {
        const after = [...shots, { square, answer }];
        const fits = bruteForce(after, rules).fleets > 0;
        expect(isPossible(after, rules), JSON.stringify(after)).toBe(fits);
        expect(checkAnswer(answer, square, shots, rules).ok, JSON.stringify(after)).toBe(fits);
      }
    }
  },
);
