import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BOTS, botService } from "../../../../src/bots";
import { mean, standardError } from "../../../../src/cli/arena/statistics";
import {
  CLASSIC,
  fleetRulesOf,
  HOUSE_RULES,
  pick,
  randomFleet,
  seeded,
  shotsDue,
  startMatch,
  VARIANTS,
  variantIn,
} from "../../../../src/engine";
import { concealment, judge, summarise } from "../../../../src/match/debrief/analysis";
import { conclusion, summaryRows, verdictText } from "../../../../src/match/debrief/text";
import { decodeReplay, encodeReplay } from "../../../../src/match/documents/replayCode";
import { answerCall, applyCommand, newGame, withFleet } from "../../../../src/match/model";
import { guidance } from "../../../../src/match/text";
import { oddsOf } from "../../../../src/odds";
import { fromCheckedText, toCheckedText } from "../../../../src/platform/codes";
import { openStore } from "../../../../src/platform/storage";
import { run } from "../../../support/command";
import {
  CUSTOM,
  chartOf,
  exchange,
  hunt,
  SPREAD,
  SQUARES,
  STACKED,
  shipSquares,
  waterSquares,
} from "../../../support/fixtures";
import { memoryStorage } from "../../../support/memoryStorage";
import { scripted, table } from "../../../support/table";

const EMPTY = JSON.parse(readFileSync("tests/data/odds.json", "utf8"))[0];
const exactly =
  (match) =>
  ({ shooter, shots }) =>
    shots === 0 ? EMPTY : oddsOf(match.charts[shooter].slice(0, shots), CLASSIC);
const played = (rules, calls) =>
  calls.reduce(
    (match, call) => exchange(match, [SPREAD, SPREAD], ...call.split(" ")),
    startMatch({ ...CLASSIC, ...rules }, 0),
  );

describe("the figures, worked out independently", () => {
  test("aim, luck, luckiest hit and waste, from given odds", () => {
    const match = played({}, ["A9", "J1", "B9", "J2", "J10", "J3"]);
    // Out of 10 fleets. A9 has 2 against the best 4; B9 has 5, the best; J10 has none against the best 1.
    const counts = [{ A9: 2, E5: 4 }, { B9: 5 }, { E5: 1 }];
    const oddsAt = ({ shots }) => ({
      fleets: 10,
      onSquare: SQUARES.map((square) => counts[shots][square] ?? 0),
    });
    const summary = summarise(judge(match, oddsAt), 0, CLASSIC);
    expect(summary).toMatchObject({
      shots: 3,
      hits: 2,
      wasted: 1,
      luckiest: { square: "A9", likeliest: "E5" },
    });
    expect([summary.aim, summary.luck]).toEqual([expect.closeTo(0.7 / 1.0), expect.closeTo(2 - 0.7)]);
  });

  test("after a hit in a corner and a miss beside it, the other side is certain", () => {
    const match = played({}, ["A1", "J1", "A2", "J2", "B1"]);
    const chances = judge(match, exactly(match))
      .filter(({ by }) => by === 0)
      .map(({ chance }) => chance);
    expect(chances).toEqual([2407483864 / 30093975536, expect.any(Number), 1]);
  });

  test("a salvo is judged on what was known before it", () => {
    const match = played({ turn: "salvo" }, ["A1 B1 J1 A10 J10"]);
    const summary = summarise(judge(match, exactly(match)), 0, CLASSIC);
    expect(summary.expected).toBeCloseTo((4 * 2407483864 + 3458438788) / 30093975536);
    expect(summary.aim).toBeCloseTo((4 * 2407483864 + 3458438788) / (4 * 6428054040 + 6272257080));
  });

  test("hiding is measured against an average fleet", () => {
    expect(concealment(STACKED, { fleets: 100, onSquare: SQUARES.map(() => 17) }, CLASSIC)).toBeCloseTo(0);
    const random = seeded(3);
    expect(
      mean(Array.from({ length: 2000 }, () => concealment(randomFleet(random, CLASSIC), EMPTY, CLASSIC))),
    ).toBeCloseTo(0, 2);
    expect(concealment(STACKED, EMPTY, CLASSIC)).toBeGreaterThan(0.1);
  });
});

test("against uniform fleets, luck averages zero", () => {
  const random = seeded(8);
  // Any stretch of a game is a fair bet; the later shots are far quicker to count.
  const lucks = Array.from({ length: 120 }, () => {
    const fleets = [STACKED, randomFleet(random, CLASSIC)];
    const shots = hunt(BOTS.captain, fleets[1], random);
    const match = shots.reduce(
      (sofar, { square }, i) => {
        const fired = exchange(sofar, fleets, square);
        return fired.result ? fired : exchange(fired, fleets, waterSquares(STACKED)[i]);
      },
      startMatch(CLASSIC, 0),
    );
    const oddsAt = (moment) =>
      moment.shooter === 0 && moment.shots >= 24 ? exactly(match)(moment) : undefined;
    return summarise(judge(match, oddsAt).filter(Boolean), 0, CLASSIC).luck;
  });
  expect(Math.abs(mean(lucks))).toBeLessThan(3 * standardError(lucks));
  expect(standardError(lucks)).toBeLessThan(0.25);
});

test.each([
  [[-1.1, 1.3], [0, 0], "Luck was about even.", "Even: 12 hits, 13.1 expected"],
  [[-0.5, -5], [0, 0.2], "Captain was unlucky.", "Even: 12 hits, 12.5 expected"],
  [[2, 3], [0, 0], "Both sides were lucky.", "Lucky: 12 hits, 10.0 expected"],
  [[2, -2], [0, 0], "You were lucky. Captain was unlucky.", "Lucky: 12 hits, 10.0 expected"],
  [
    [-3, 0],
    [0, 0.2],
    "You hit less than expected, but against a well-hidden fleet.",
    "12 hits, 15.0 expected, against a well-hidden fleet",
  ],
])("with luck %j and hiding %j the headline agrees with the table", (lucks, concealment, words, cell) => {
  const players = [
    { kind: "person", name: "" },
    { kind: "bot", bot: "captain" },
  ];
  const summaries = lucks.map((luck) => ({ shots: 40, aim: 0.8, hits: 12, expected: 12 - luck, luck }));
  const debrief = { summaries, concealment, verdicts: [], habits: [], remembered: 0, isDone: true };
  expect(conclusion({ players }, debrief)).toBe(`Aim was about equal. ${words}`);
  expect(Object.fromEntries(summaryRows({ players, rules: CLASSIC }, debrief, 0)).Luck).toBe(cell);
});

test("the debrief steps, plays and goes back, and says each figure in words", async () => {
  const game = table({ ports: { bots: scripted(SPREAD, ["J1", "J2", "J3"]) } });
  await game.say("play captain");
  await game.deploy(SPREAD);
  await game.say("A1", "A2", "B1", "resign");
  game.type("debrief");
  const debrief = () => game.app.view().debrief;
  expect(conclusion(game.match(), debrief())).toBe("Judging the shots: 0%…");
  await game.wait(0);
  expect(verdictText(game.match(), debrief().history[0], debrief().verdicts[0])).toBe(
    "You fire at A1: hit. Its chance was about 8%. The likeliest was E5, at about 21%.",
  );
  expect(Object.fromEntries(summaryRows(game.match(), debrief(), 0))).toMatchObject({
    Luck: "Even: 2 hits, 1.6 expected",
    "Luckiest hit": "A1, a hit at about 8%",
    "Held out": "Fleet afloat after 3 shots; an average one lasts 48",
  });

  game.type("step");
  expect(game.match().waters.map(({ kind, shots }) => [kind, shots.length])).toEqual([
    ["open", 1],
    ["open", 1],
  ]);
  game.type("continue");
  await game.until(() => !debrief().playing, 250);
  expect(debrief().step).toBe(6);
  game.type("back");
  expect(game.match().phase).toBe("over");
});

describe("a hint", () => {
  test("is counted from the player's own chart alone, and lasts one turn", async () => {
    const asked = [];
    const odds = (position) => {
      asked.push(position);
      return botService.odds(position);
    };
    const game = table({ ports: { bots: { ...scripted(SPREAD, ["J1", "J2", "J3"]), odds } } });
    await game.say("play captain", "random", "ready", "A1", "A2", "hint");
    expect(asked).toEqual([
      { chart: chartOf(SPREAD, ["A1", "A2"]), soundings: [], rules: fleetRulesOf(CLASSIC, 1) },
    ]);
    expect(guidance(game.match(), "typing")).toBe("Hint: try B1 (100%). No high score this game.");
    await game.say("B1");
    expect(game.match()).toMatchObject({ hinted: true, waters: [{ heat: undefined }, { heat: undefined }] });
  });

  test("works in the terminal", () => {
    expect(run(["play"], "random\nready\nhint\nE5").stdout).toMatch(
      / 1 +8\.0 +11\.5[\s\S]*Hint: try E5 \(21%\)\.\nYou fire at E5/,
    );
  });
});

describe("replay links", () => {
  const rules = fc
    .record(
      Object.fromEntries(
        Object.entries(HOUSE_RULES).map(([rule, values]) => [rule, fc.constantFrom(...values)]),
      ),
    )
    .map((chosen) => (chosen.arms === "arsenal" ? { ...chosen, turn: "again" } : chosen));

  /** A game that ends by itself or, after `steps` calls and answers, by resignation. */
  function finishedGame(seed, house, steps) {
    const random = seeded(seed);
    const players = [
      { kind: "person", name: "Röd 🚢" },
      pick(
        [
          { kind: "bot", bot: "admiral" },
          { kind: "person", name: "" },
        ],
        random,
      ),
    ];
    let game = newGame({ id: "", players }, house, pick([0, 1], random));
    for (const seat of [0, 1]) game = withFleet(game, seat, randomFleet(random, house));
    for (let step = 0; !game.match.result; step++) {
      const { match } = game;
      const aim = () =>
        BOTS.cadet.aim({ chart: match.charts[match.turn], rules: house, shots: shotsDue(match) }, random);
      if (step === steps) game = applyCommand(game, { type: "resign" }).value;
      else
        game =
          match.called.length > 0
            ? answerCall(game)
            : applyCommand(game, { type: "fire", squares: aim() }).value;
    }
    return game;
  }

  test("hold any whole game, a classic one in under 400 characters", () => {
    fc.assert(
      fc.property(
        fc.nat(),
        rules,
        fc.nat(600),
        fc.constantFrom(CLASSIC, VARIANTS.quick, VARIANTS.german, CUSTOM),
        (seed, chosen, steps, variant) => {
          const house = { ...variantIn(variant), ...chosen };
          const { id: _, ...game } = finishedGame(seed, house, steps);
          const code = encodeReplay(game);
          expect(code.length).toBeLessThan(variant === CLASSIC ? 400 : 500);
          expect(decodeReplay(code).value).toMatchObject(game);
        },
      ),
      { numRuns: 30 },
    );
  });

  const SAMPLE = readFileSync("tests/data/stored/replay-v1.txt", "utf8").trim();

  test("the frozen sample of version 1 opens whole", () => {
    const { fleets, match } = decodeReplay(SAMPLE).value;
    expect(fleets.map(({ ships }) => ships)).toEqual([STACKED, SPREAD]);
    expect(match.charts[0].map(({ square }) => square)).toEqual(shipSquares(SPREAD));
    expect(match.result).toEqual({ kind: "won", winner: 0, by: "sinking" });
  });

  test("every cut and every altered letter is noticed", () => {
    for (let at = 2; at < SAMPLE.length; at++) {
      expect(decodeReplay(SAMPLE.slice(0, at)).refusal).toBe("damaged");
      expect(
        decodeReplay(SAMPLE.slice(0, at) + (SAMPLE[at] === "A" ? "B" : "A") + SAMPLE.slice(at + 1)).refusal,
      ).toBe("damaged");
    }
  });

  const bytes = fromCheckedText(SAMPLE.slice(2));

  test.each([
    [`1.${toCheckedText(bytes.slice(0, -1))}`, "could not have been played"],
    [`1.${toCheckedText([...bytes, 99])}`, "could not have been played"],
    [SAMPLE.replace("1.", "9."), "newer version"],
    [SAMPLE.repeat(20), "900 characters"],
    ["", "cut off"],
  ])("a bad link gets its reason and changes nothing (%#)", async (replay, cause) => {
    const storage = memoryStorage();
    const game = table({ ports: { store: openStore(() => storage) } });
    await game.say("play cadet", "random");
    const before = [game.match(), [...storage.items]];
    game.app.send({ type: "review", replay });
    expect(game.messages).toEqual([expect.stringContaining(cause)]);
    expect([game.match(), [...storage.items]]).toEqual(before);
  });
});
