import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  CLASSIC,
  EDGES,
  fleetOf,
  fleetRulesOf,
  PRICES,
  pick,
  play,
  randomFleet,
  SEATS,
  seeded,
  startMatch,
  unexplored,
  WEAPONS,
} from "../../../src/engine";
import { callsOf } from "../../../src/match/debrief/analysis";
import { decodeReplay, encodeReplay } from "../../../src/match/documents/replayCode";
import { SAVE } from "../../../src/match/documents/save";
import { answerCall, newGame, withFleet } from "../../../src/match/model";
import { launchAt } from "../../../src/platform/board/aim";
import { decode, encode } from "../../../src/platform/storage";
import { CUSTOM, exchange, SPREAD, shipSquares } from "../../support/fixtures";

const ARSENAL = { ...CLASSIC, arms: "arsenal", turn: "again" };
const sonar = (square) => ({ weapon: "sonar", square });
const strike = (square) => ({ weapon: "strike", square });
const torpedo = (edge, line) => ({ weapon: "torpedo", edge, line });

const after = (moves, rules = {}, charges = [6, 0]) =>
  moves.reduce((match, move) => exchange(match, [SPREAD, SPREAD], move), {
    ...startMatch({ ...ARSENAL, ...rules }, 0),
    charges,
  });
const fired = (match) => match.charts[0].map(({ square }) => square).join(" ");
const refusal = (match, launch) => play(match, { kind: "launch", launch }).refusal?.reason;

test("a miss earns a charge and a lost ship two, up to six", () => {
  expect(after(["J1"], {}, [0, 0]).charges).toEqual([1, 0]);
  expect(after(["A9", "B9"], {}, [0, 0]).charges).toEqual([0, 2]);
  expect(after(["A9", "B9", "J1"], {}, [6, 5]).charges).toEqual([6, 6]);
  expect(after(["J1"], { arms: "shells" }, [0, 0]).charges).toEqual([0, 0]);
});

test("a ping counts the ship squares not yet hit, keeps the turn, and comes once a turn", () => {
  const match = after(["A1", sonar("B2")]);
  expect(match).toMatchObject({
    turn: 0,
    charges: [6 - PRICES.sonar, 0],
    soundings: [[{ count: 5, squares: { length: 8 } }], []],
  });
  expect(refusal(match, sonar("E5"))).toBe("onceATurn");
});

test("a strike fires an X in reading order, skipping land and old shots; any hit keeps the turn", () => {
  const match = after(["A3", strike("B4")], { land: ["C3"] });
  expect([fired(match), match.turn]).toEqual(["A3 B4 A5 C5", 0]);
  expect(after([strike("H5")])).toMatchObject({ turn: 1, charges: [7 - PRICES.strike, 0] });
});

test("a strike stops when the fleet is sunk", () => {
  const match = after([...shipSquares(SPREAD).filter((square) => square !== "E1"), strike("F2")]);
  expect(match.charts[0].at(-1).square).toBe("E1");
});

test("a torpedo passes over old hits, and stops at a new one or at land", () => {
  const match = after(["C5", torpedo("right", 4)]);
  expect([fired(match), match.turn]).toEqual(["C5 J5 I5 H5 G5 F5 E5 D5 B5", 0]);
  const aground = after([torpedo("top", 9)], { land: ["J3"] });
  expect([fired(aground), aground.turn]).toEqual(["J1 J2", 1]);
});

test("a weapon is refused if it can reach nothing, can't be paid for, or isn't in the game", () => {
  expect(refusal(after([], { land: ["J1"] }), torpedo("top", 9))).toBe("nothingInReach");
  expect(refusal(after([], { land: ["J1"] }), strike("J1"))).toBeUndefined();
  expect(refusal(after([], {}, [2, 6]), strike("E5"))).toBe("tooFewCharges");
  expect(refusal(after([], { arms: "shells" }), strike("E5"))).toBe("noSuchWeapon");
});

test("a torpedo is aimed from the nearest edge, unless another is chosen", () => {
  expect([undefined, "top"].map((edge) => launchAt({ weapon: "torpedo", edge }, "I4", CLASSIC))).toEqual([
    torpedo("right", 3),
    torpedo("top", 8),
  ]);
});

describe("a goal is judged as the round ends", () => {
  const mission = (goal, moves) =>
    after(moves, { mission: { number: 1, goal, charges: [0, 0], weapons: [] } }).result;
  test.each([
    [{ sink: "destroyer" }, ["A9", "B9", "J1"], undefined],
    [{ sink: "destroyer", within: 1 }, ["A9", "B9", "J1", "J1"], 0],
    [{ sink: "carrier", within: 1 }, ["A9", "B9", "J1", "J1"], 1],
    [{ sinkCount: 1, protect: "destroyer" }, ["A9", "B9", "J1", "A9", "B9", "J1"], 1],
    [{ protect: "destroyer" }, [...shipSquares(SPREAD), "A9", "B9", "J1"], 1],
    [{ within: 1 }, [...shipSquares(SPREAD), "J1"], 0],
    [{ survive: 2 }, ["J1", "J1", "J2", "J2"], 0],
  ])("%j (%#)", (goal, moves, winner) => expect(mission(goal, moves)?.winner).toBe(winner));
});

test("any game with weapons comes back whole from its save and its link, with a call for every shot", () => {
  const MISSION = {
    secondFleet: fleetOf([4, 1]),
    mission: {
      number: 3,
      goal: { sink: "battleship", within: 30 },
      charges: [3, 1],
      weapons: ["strike", "sonar"],
    },
  };
  fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom({}, CUSTOM, { ...CUSTOM, ...MISSION }),
      fc.nat(400),
      (seed, variant, steps) => {
        const [random, rules] = [seeded(seed), { ...ARSENAL, ...variant }];
        const players = [
          { kind: "person", name: "" },
          { kind: "bot", bot: "cadet" },
        ];
        let game = newGame({ id: "a", seed: 0, seeded: false, hinted: false, memory: [], players }, rules);
        for (const seat of SEATS)
          game = withFleet(game, seat, randomFleet(random, fleetRulesOf(rules, seat)));
        for (let step = 0; !game.match.result; step++) {
          const { match } = game;
          const square = pick(unexplored(match.charts[match.turn], rules), random);
          const launch = launchAt(
            { weapon: pick(WEAPONS, random), edge: EDGES[step % EDGES.length] },
            square,
            rules,
          );
          const moves =
            step === steps
              ? [{ kind: "resign", seat: 0 }]
              : [
                  { kind: "launch", launch },
                  { kind: "call", squares: [square] },
                ];
          const played = moves.map((move) => play(match, move)).find(({ ok }) => ok);
          game = played ? { ...game, match: played.value } : answerCall(game);
        }
        expect(decodeReplay(encodeReplay(game)).value.match).toEqual(game.match);
        expect(decode(SAVE, encode(SAVE, { game, savedAt: 0, address: "" })).value.game.match).toEqual(
          game.match,
        );
        expect(callsOf(game.match).map(({ shooter }) => shooter)).toEqual(
          game.match.history.map(({ by }) => by),
        );
      },
    ),
    { numRuns: 25 },
  );
});
