import { expect, test } from "vitest";
import { CLASSIC, presetRules } from "../../../../src/engine";
import {
  arsenalHelp,
  boardCaption,
  guidance,
  howToSteps,
  resultDetail,
  rulesText,
} from "../../../../src/match/text";
import { SPREAD, shipSquares } from "../../../support/fixtures";
import { scripted, table } from "../../../support/table";

const advice = (game) => guidance(game.match(), "mouse");
const help = (rules) => howToSteps(rules).flat().join(" ");

async function against(rules, squares) {
  const game = table({ ports: { bots: scripted(SPREAD, squares) } });
  game.type(`rules ${rules}`);
  await game.say("play captain");
  await game.deploy(SPREAD);
  return game;
}

test("a bot's shot after a hit is explained as it is fired, and the first time afterwards too", async () => {
  const [first, second] = shipSquares(SPREAD);
  const game = await against("again", [first, "J10", second, "J9"]);
  const why = "Captain hit, and in this game a hit earns another shot.";
  await game.say("J10");
  expect(advice(game)).toBe(why);
  game.type("J9");
  await game.until(() => game.match().called[0] === "J9" && game.match().active === 1);
  expect(advice(game)).toBe(why);
  await game.until(() => game.match().canFire);
  expect(advice(game)).toBe("");
});

test("a bot's shot after its fleet has sunk is explained", async () => {
  const squares = shipSquares(SPREAD);
  const game = await against("classic", squares);
  await game.say(...squares.slice(0, -1));
  game.type(squares.at(-1));
  await game.until(() => game.match().lastShot);
  expect(advice(game)).toMatch(/^Captain went second, so finishes the round/);
});

test.each(["normal", "fast"])(
  "at %s pace, a bot's last turn is explained until the result, and long enough to read",
  async (pace) => {
    const squares = shipSquares(SPREAD);
    const game = await against("again", ["J10"]);
    await game.say(`pace ${pace}`, ...squares.slice(0, -1));
    game.type(squares.at(-1));
    await game.until(() => game.match().lastShot);
    const shownFor = await game.until(() => !advice(game).startsWith("Captain went second"), 50);
    expect(shownFor).toBeGreaterThan(2500);
    expect(game.match().result).toMatchObject({ winner: 0 });
  },
);

async function twoPlayers(rules) {
  const game = table();
  await game.say(`rules ${rules}`, "play two");
  await game.deploy(SPREAD);
  await game.say("continue");
  await game.deploy(SPREAD);
  return game;
}

test.each([
  ["one hit from a draw is told", shipSquares(SPREAD), true],
  ["two hits from a draw is not told", ["J10", ...shipSquares(SPREAD)], false],
])("under First to sink, a second player %s why there is no last shot", async (_, replies, isTold) => {
  const game = await twoPlayers("first");
  await game.say(
    ...shipSquares(SPREAD)
      .flatMap((square, i) => [square, replies[i]])
      .slice(0, -1),
  );
  const detail = resultDetail(game.match(), game.match().result);
  expect(detail.endsWith("The rule is “First to sink”, so there is no last turn.")).toBe(isTold);
});

test("the rules that a preset brings are named", () => {
  expect(rulesText(CLASSIC, { ...CLASSIC, ...presetRules("german") })).toMatch(
    /^This game: German, .*First to sink/,
  );
});

test("a salvo stays up with its summary before the screen is passed, and no lesson displaces the summary", async () => {
  const game = await twoPlayers("salvo apart");
  game.type("fire A9 B9 J1 J2 J3");
  await game.until(() => game.match().history.length === 5);
  expect(advice(game)).toBe("Player 1 hit 2 of 5.");
  expect(await game.until(() => game.match().phase === "changeOfTurn")).toBeGreaterThan(1500);
  await game.until(() => game.match().canFire);
  expect(advice(game)).toBe("Player 1 hit 2 of 5. Ships sunk this round still fire.");
  await game.say("fire A1 J1 J2 J3 J4");
  expect(advice(game)).toMatch(/^Player 1 hit 2 of 5. Player 2 hit 1 of 5. Ships never touch/);
});

test("Help describes the rules in force, and no others", () => {
  expect(help(CLASSIC)).toMatch(/side by side.*one shot a turn.*Only a sinking.*it is a draw/);
  const changed = help({ ...CLASSIC, spacing: "apart", turn: "again", reveal: "hit", ending: "first" });
  expect(changed).toMatch(/may not touch.*until you miss.*Every hit names.*no draws/);
  expect(arsenalHelp(CLASSIC)).toBeUndefined();
  expect(arsenalHelp({ ...CLASSIC, arms: "arsenal" })).toMatch(/Sonar.*Air strike.*Torpedo/);
});

test("in a mission, Help gives the goal, and the log names the enemy as its board does", async () => {
  const game = table();
  await game.say("mission 1", "random", "ready", "A1", "B3", "C5", "F1", "E3");
  expect(boardCaption(game.match(), 1)).toBe("Harbour Patrol");
  expect(game.log()).toContainEqual(expect.stringMatching(/^Harbour Patrol fires at /));
  expect(help(game.match().rules)).toContain("Sink the enemy fleet");
});
