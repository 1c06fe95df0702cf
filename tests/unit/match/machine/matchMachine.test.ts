import { describe, expect, test } from "vitest";
import { statusLine } from "../../../../src/match/text";
import { cellsOf } from "../../../../src/platform/board/waters";
import { BOT_NAMES } from "../../../../src/platform/opponents";
import { SPREAD, STACKED, shipSquares, waterSquares } from "../../../support/fixtures";
import { scripted, table } from "../../../support/table";

const SHIP = shipSquares(STACKED);
const WATER = waterSquares(STACKED);

async function battle(botShots, options = {}) {
  const game = table({ ports: { bots: scripted(STACKED, botShots) }, ...options });
  await game.say("play captain");
  await game.deploy(STACKED);
  return game;
}

describe("against a bot", () => {
  test("ready needs all five ships, and after it no ship moves", async () => {
    const game = table();
    await game.say("play cadet", "place carrier A1 across", "ready", "fire A1", "random", "ready", "clear");
    expect(game.messages).toEqual([
      "Place the Battleship, Cruiser, Submarine and Destroyer first.",
      'Place your ships first, or type "random"; then "ready".',
      "The battle has begun, so ships can no longer move.",
    ]);
    expect(statusLine(game.match())).toBe("Your shot");
  });

  test("no view gives the answer away before the shell lands", async () => {
    const game = await battle(WATER);
    game.type("fire A1");
    expect(game.match()).toMatchObject({ phase: "inFlight", called: ["A1"], history: [] });
    await game.until(() => game.match().phase === "impact");
    expect(game.log()).toEqual(["You fire at A1: hit."]);
    expect(game.match()).toMatchObject({ active: 0, round: 1 });
  });

  test.each([
    ["win", SHIP, WATER, "You win. Five ships sunk in 17 shots."],
    [
      "loss",
      [WATER[0], ...SHIP.slice(0, 16)],
      SHIP,
      "Captain wins. So close: you had one ship left to sink.",
    ],
    ["draw", SHIP, SHIP, "Draw. Both fleets went down in round 17."],
  ])("a %s", async (_, mine, theirs, line) => {
    const game = await battle(theirs);
    await game.say(...mine.slice(0, -1));
    expect(game.match().waters[1]).not.toHaveProperty("ships");
    await game.say(mine.at(-1), "J10");
    expect(game.log().at(-1)).toBe(line);
    expect(game.match().waters[1].ships).toEqual(STACKED);
    expect(game.messages).toEqual(['The game is over. Type "rematch" to play again.']);
  });

  test("a rematch swaps who fires first, which can give the person a last shot", async () => {
    const game = await battle(SHIP);
    await game.say("resign", "rematch");
    await game.deploy(STACKED);
    await game.say(...SHIP.slice(0, 16));
    expect(game.log()[0]).toBe("Captain fires at A1: hit.");
    expect(statusLine(game.match())).toBe("Your last shot");
  });

  test("a repeated square costs no turn", async () => {
    const game = await battle(WATER);
    await game.say("C5", "C5");
    expect(game.messages).toEqual(["Already fired at C5: miss. Pick another square."]);
    expect(game.match()).toMatchObject({ round: 2, canFire: true });
  });

  test("sinking one of two touching three-square ships names only that one", async () => {
    const game = await battle(WATER);
    await game.say("A4", "B4", "A3", "B3", "C3");
    const named = cellsOf(game.match().waters[1]).filter((cell) => cell.state === "sunk");
    expect(named.map(({ square, ship }) => `${square} ${ship}`)).toEqual([
      "A3 cruiser",
      "B3 cruiser",
      "C3 cruiser",
    ]);
  });

  test("one typed shot may wait for the turn", async () => {
    const game = await battle(WATER);
    for (const line of ["J1", "J2", "J3"]) game.type(line);
    await game.until(() => game.match().canFire);
    expect(game.match().waters[1].shots.map((shot) => shot.square)).toEqual(["J1", "J2"]);
    expect(game.refusals).toEqual([{ reason: "shotWaiting" }]);
  });

  test.each([
    ["normal", 2000, 1500],
    ["fast", 700, 500],
    ["instant", 0, 0],
  ])("at %s pace a round waits at most %i ms, and a sinking %i more", async (pace, round, sinking) => {
    const { pauses } = (await battle(WATER, { settings: { pace } })).match();
    expect(2 * (pauses.flight + pauses.impact)).toBeLessThanOrEqual(round);
    expect(pauses.sinking - pauses.impact).toBeLessThanOrEqual(sinking);
  });

  test("a round lasts as long as the view says, and skipping it changes nothing else", async () => {
    const [patient, hasty] = [await battle(SHIP), await battle(SHIP)];
    const { flight, impact } = patient.match().pauses;
    patient.type("A1");
    expect(await patient.until(() => patient.match().canFire)).toBe(2 * (flight + impact));
    hasty.type("A1");
    hasty.app.signal({ type: "skip" });
    expect(await hasty.until(() => hasty.match().canFire, 1)).toBeLessThan(5);
    expect(hasty.match()).toEqual(patient.match());
  });

  test.each(BOT_NAMES)(
    "with one seed, the %s fires alike at two fleets until an answer differs",
    async (bot) => {
      const charts = [];
      for (const fleet of [STACKED, SPREAD]) {
        const game = table();
        await game.say(`play ${bot}`, ...(fleet === SPREAD ? ["random", "random", "clear"] : []));
        await game.deploy(fleet);
        await game.say(...WATER.slice(0, 30));
        charts.push(game.match().waters[0].shots);
      }
      const parting = charts[0].findIndex((shot, i) => shot.answer.kind !== charts[1][i].answer.kind);
      const squares = charts.map((shots) =>
        shots.slice(0, parting < 0 ? undefined : parting + 1).map((s) => s.square),
      );
      expect(squares[0].length).toBeGreaterThan(0);
      expect(squares[0]).toEqual(squares[1]);
    },
  );
});

describe("leaving a game", () => {
  test("a new game asks first, and saying no leaves the old one untouched", async () => {
    const game = await battle(WATER);
    await game.say("A1");
    const before = game.match();
    await game.say("play cadet");
    expect(game.app.view().asked).toMatchObject({ id: game.app.view().gameId, round: 2 });
    await game.say("no");
    expect(game.app.view()).toMatchObject({ asked: undefined, match: before });
  });

  test("no old shot lands in a new game", async () => {
    const game = await battle(WATER);
    for (const line of ["A1", "B1", "play cadet", "yes"]) game.type(line);
    await game.wait(5000, 100);
    expect(game.match()).toMatchObject({ phase: "placement", history: [], waiting: undefined });
  });

  test("a game left mid-shot can be taken up again, after watching another", async () => {
    const game = await battle(WATER);
    for (const line of ["A1", "quit", "watch", "quit"]) game.type(line);
    await game.say("continue");
    expect(game.log()).toEqual(["You fire at A1: hit.", "Captain fires at F1: miss."]);
  });
});

describe("two people at one screen", () => {
  const openSeats = (match) => [0, 1].filter((seat) => match.waters[seat].kind === "open");

  test("each places in private, and no fleet shows in battle except by peeking", async () => {
    const game = table();
    await game.say("play two");
    expect(openSeats(game.match())).toEqual([0]);
    await game.deploy(STACKED);
    expect([game.match().phase, openSeats(game.match())]).toEqual(["handOver", []]);
    await game.say("continue");
    expect(openSeats(game.match())).toEqual([1]);
    await game.deploy(SPREAD);

    await game.say("J1", "peek", "yes");
    expect(game.match().waters[1].ships).toEqual(SPREAD);
    expect(openSeats(game.match())).toEqual([1]);

    const shown = [];
    game.app.onView(({ match }) => shown.push(...(match.result ? [] : openSeats(match))));
    await game.say(...SHIP.flatMap((square, i) => [square, WATER[50 + i]]).slice(0, -1));
    expect(shown).toEqual([]);
    expect(game.log().at(-1)).toMatch(/^Player 2 wins\./);
  });

  test("the player whose turn it is resigns", async () => {
    const game = table();
    await game.say("play two", "random", "ready", "continue", "random", "ready", "A1", "resign");
    expect(game.log().at(-1)).toBe("Player 1 wins. Player 2 resigned.");
  });
});

describe("watching", () => {
  test("shows both fleets, pauses, steps one shot at a time and plays to the end", async () => {
    const game = table();
    game.type("watch captain cadet");
    game.type("pause");
    await game.wait(5000, 100);
    expect(game.match().history).toEqual([]);
    expect(game.match().waters.map((waters) => shipSquares(waters.ships).length)).toEqual([17, 17]);
    game.type("step");
    await game.wait(5000, 100);
    expect(game.match().history).toHaveLength(1);
    await game.say("continue");
    expect(game.log().at(-1)).toMatch(/^Captain wins\./);
  });
});
