import { expect, test } from "vitest";
import { CLASSIC } from "../../../../src/engine";
import { arsenalHelp, boardCaption, guidance, howToSteps } from "../../../../src/match/text";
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
