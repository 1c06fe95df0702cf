import { expect, test } from "vitest";
import { shipsIn } from "../../../../src/engine";
import { fleetFor, MINE, TUNING } from "../../../../src/modes/patrol/rules";
import { table } from "../../../support/table";

function patrolTable() {
  const game = table({ seed: 7 });
  game.app.send({ type: "open", route: "patrol" });
  const mode = () => game.app.view().mode;
  const ships = () =>
    shipsIn(fleetFor({ seed: 7, tuning: TUNING }, mode().run.sea.course)).filter(({ ship }) => ship !== MINE);
  return { ...game, mode, ships };
}

test("a command takes effect at once, and the board follows at its own pace", async () => {
  const { app, mode, ships, wait, match } = patrolTable();
  const [first, second] = ships()[0].squares;
  app.send({ type: "fire", squares: [first] });
  expect([mode().run.tally.score, mode().run.shown.tally.score, match().phase]).toEqual([100, 0, "inFlight"]);
  app.send({ type: "fire", squares: [second] });
  expect([mode().run.tally.score, mode().run.shown.tally.score]).toEqual([200, 100]);
  await wait(1000);
  expect([mode().run.shown.tally.score, match().phase]).toEqual([200, "aiming"]);
});

test("nine seas of right plots complete a patrol", async () => {
  const { app, mode, ships, until, refusals } = patrolTable();
  for (let sea = 1; sea <= 9; sea++) {
    expect([mode().screen, mode().run.sea.course.sea]).toEqual(["sea", sea]);
    for (const ship of ships()) app.send({ type: "plot", ship: ship.ship, placement: ship });
    await until(() => mode().screen !== "sea");
    if (sea === 9) break;
    app.send({ type: "skipRefit" });
    app.send({ type: "sail", course: 2 });
  }
  expect(refusals).toEqual([]);
  expect([mode().screen, mode().run.stage]).toEqual(["ending", "won"]);
});
