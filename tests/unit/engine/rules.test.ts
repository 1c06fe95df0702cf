import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BOTS } from "../../../src/bots";
import {
  answerTo,
  CLASSIC,
  insist,
  isLastShot,
  openSquares,
  place,
  play,
  randomFleet,
  replay,
  seeded,
  shotsDue,
  startMatch,
  validate,
} from "../../../src/engine";
import { guidance, statusLine } from "../../../src/match/text";
import { cellsOf } from "../../../src/platform/board/waters";
import { openStore } from "../../../src/platform/storage";
import { run } from "../../support/command";
import {
  COMBINATIONS,
  chart,
  draft,
  exchange,
  SPREAD,
  STACKED,
  shipSquares,
  waterSquares,
} from "../../support/fixtures";
import { memoryStorage } from "../../support/memoryStorage";
import { readAddress } from "../../support/reader";
import { scripted, table } from "../../support/table";

const SHIP = shipSquares(SPREAD);
const WATER = waterSquares(SPREAD);

/** Plays the calls in order, each by whoever's turn it is. */
const after = (rules, calls) =>
  calls.reduce(
    (match, call) => exchange(match, [SPREAD, SPREAD], ...[call].flat()),
    startMatch({ ...CLASSIC, ...rules }, 0),
  );

describe.each(COMBINATIONS)("$turn, $spacing, $ending", (rules) => {
  test("each game ends, repeats no square, is answered truly and replays to the same match", () => {
    const names = fc.constantFrom(...Object.keys(BOTS));
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(0, 1), fc.tuple(names, names), (seed, first, bots) => {
        const random = seeded(seed);

        const fleets = bots.map((name) => BOTS[name].hide(random, rules));
        let match = startMatch(rules, first);
        while (!match.result) {
          const shots = match.charts[match.turn];
          const call = BOTS[bots[match.turn]].aim(
            { chart: shots, rules, shots: shotsDue(match), memory: [] },
            random,
          );
          if (bots[match.turn] !== "cadet")
            expect(openSquares(shots, rules)).toEqual(expect.arrayContaining(call));
          match = exchange(Object.freeze(match), fleets, ...call);
        }
        match.charts.forEach((shots, seat) => {
          expect(validate(fleets[seat], rules).ok).toBe(true);
          expect(new Set(shots.map((shot) => shot.square)).size).toBe(shots.length);
          const truth = shots.map(({ square }, i) =>
            answerTo(fleets[1 - seat], shots.slice(0, i), square, rules),
          );
          expect(shots.map((shot) => shot.answer)).toEqual(truth);
        });
        expect(insist(replay(startMatch(rules, first), match.moves))).toEqual(match);
        if (rules.ending === "first") expect(match.result.kind).toBe("won");
      }),
      { numRuns: 8 },
    );
  });
});

describe("fire again", () => {
  test("a hit or a sinking keeps the turn, and a miss passes it", () => {
    expect(after({ turn: "again" }, ["A9", "B9"])).toMatchObject({ turn: 0, round: 1 });
    expect(after({ turn: "again" }, ["A9", "J9"])).toMatchObject({ turn: 1, round: 1 });
  });

  test("the second player's last turn is a whole one", () => {
    expect(isLastShot(after({ turn: "again" }, SHIP))).toBe(true);
    expect(after({ turn: "again" }, [...SHIP, ...SHIP]).result.kind).toBe("draw");
    expect(after({ turn: "again" }, [...SHIP, "A1", "J1"]).result.winner).toBe(0);
  });
});

test("first to sink wins with no last shot", () => {
  const calls = SHIP.flatMap((square) => [square, square]).slice(0, -1);
  expect(after({ ending: "first" }, calls).result.winner).toBe(0);
  expect(after({}, calls).result).toBeUndefined();
});

describe("salvo", () => {
  const SALVO = { turn: "salvo" };

  test("a ship lost counts from the next round, for both players alike", () => {
    const opening = ["A9", "B9", "J1", "J2", "J3"];
    expect(shotsDue(after(SALVO, [opening]))).toBe(5);
    expect(shotsDue(after(SALVO, [opening, opening]))).toBe(4);
    expect(shotsDue(after(SALVO, [opening, opening, ["J4", "J5", "J6", "J7"]]))).toBe(4);
  });

  test("a salvo must be whole, and name no square twice", () => {
    const refusal = (squares) => play(after(SALVO, []), { kind: "call", squares }).refusal;
    expect(refusal(["A1"])).toEqual({ reason: "shotCount", allowed: 5 });
    expect(refusal(["A1", "A2", "A3", "A4", "A1"])).toEqual({ reason: "calledTwice", square: "A1" });
  });

  test("it is never larger than the squares left", () => {
    const charts = [chart([...WATER, ...SHIP.slice(2)].map((square) => `${square}=miss`).join(" ")), []];
    expect(shotsDue({ ...after(SALVO, []), charts })).toBe(2);
  });

  test("a last salvo is due only if it could finish the fleet", () => {
    // Neither sinks a ship until the last round, so both keep five shots.
    const ends = ["E1", "D3", "C5", "C7", "B9"];
    const wounds = [...SHIP.filter((square) => !ends.includes(square)), ...WATER.slice(0, 3)];
    const rounds = (theirs) => [0, 5, 10].flatMap((i) => [wounds.slice(i, i + 5), theirs.slice(i, i + 5)]);
    expect(after(SALVO, [...rounds(wounds), ends, ends]).result.kind).toBe("draw");
    expect(after(SALVO, [...rounds([WATER[9], ...wounds.slice(1)]), ends]).result.winner).toBe(0);
  });

  test("it is announced in the order called, takes no longer than a round of single shots, and is saved", async () => {
    const storage = memoryStorage();
    const bots = {
      ...scripted(SPREAD, []),
      aim: async (sight) => WATER.slice(sight.chart.length).slice(0, sight.shots),
    };
    const game = table({ ports: { bots, store: openStore(() => storage) } });
    game.type("rules salvo");
    await game.say("play captain", "random", "ready");
    expect(statusLine(game.match())).toBe("Your salvo of 5");
    game.type("fire J2 A1 J1, B1 and C1");
    expect(await game.until(() => game.match().canFire, 2)).toBeLessThanOrEqual(2000);
    expect(game.log().slice(0, 3)).toEqual([
      "You fire at J2: miss.",
      "You fire at A1: hit.",
      "You fire at J1: miss.",
    ]);
    expect(guidance(game.match(), "mouse")).toBe(
      "You hit 3 of 5. Captain hit 0 of 5. Mark 5 squares, then press Fire.",
    );

    const later = table({ ports: { store: openStore(() => storage) } });
    await later.say("continue");
    expect(later.match()).toEqual(game.match());
    expect(later.app.view().settings.turn).toBe("salvo");
  });
});

describe("no touching", () => {
  const APART = { ...CLASSIC, spacing: "apart" };

  test("not even corners may meet", () => {
    const at = (from) => place(draft("D D"), "cruiser", { from, direction: "across" }, APART);
    expect(at("C2").refusal).toEqual({ reason: "touching", ship: "cruiser", other: "destroyer" });
    expect(at("D2").ok).toBe(true);
    expect(validate(STACKED, APART).ok).toBe(false);
    fc.assert(fc.property(fc.nat(), (seed) => validate(randomFleet(seeded(seed), APART), APART).ok));
  });

  test("the water around a wreck is marked", async () => {
    const game = table({ ports: { bots: scripted(SPREAD, WATER) }, settings: { spacing: "apart" } });
    await game.say("play captain", "random", "ready", "A9", "B9");
    const clear = cellsOf(game.match().waters[1]).filter(({ state }) => state === "clear");
    expect(clear.map(({ square }) => square)).toEqual(["A8", "B8", "C8", "C9", "A10", "B10", "C10"]);
  });
});

test("rules can be given in the address and as flags", () => {
  expect(readAddress("?turn=again&ending=first&spacing=wide")).toMatchObject({
    settings: { turn: "again", ending: "first" },
    problems: ["Ignored spacing=wide: use touch or apart."],
  });
  const { stdout } = run(
    ["play", "--turn", "salvo", "--spacing", "apart"],
    "random\nready\nA1\nfire A1 B2 C3 D4 E5",
  );
  expect(stdout).toMatch(
    /^House rules: Salvo, No touching\.[\s\S]*Your salvo is 5 shots[\s\S]*You fire at E5/,
  );
});
