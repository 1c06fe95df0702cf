import { botService } from "../../../../src/bots";
import { seeded, shipAt, shipsIn } from "../../../../src/engine";
import { PATROL_SAVE } from "../../../../src/modes/patrol/document";
import { fleetFor, knowledgeOf, MINE } from "../../../../src/modes/patrol/rules";
import { openStore } from "../../../../src/platform/storage";
import { table } from "../../../support/table";

let tabs = 0;

/** One more tab on this storage, which reads the hidden fleet from the save. */
export function patrolTab(storage, seed = undefined) {
  const store = openStore(() => storage);
  const random = seeded(++tabs);
  const game = table({
    ports: { store, bots: botService, entropy: () => Math.floor(random() * 2 ** 32) },
    seed,
  });
  const { send } = game.app;
  const mode = () => game.app.view().mode;
  const fleet = () => fleetFor(store.find(PATROL_SAVE, mode().run.id), mode().run.sea.course);
  const ships = () => shipsIn(fleet()).filter(({ ship }) => ship !== MINE);
  const open = (detail, route = "patrol") => send({ type: "open", route, detail });
  const fire = (square) => send({ type: "fire", squares: [square] });
  const water = () => knowledgeOf(mode().run.sea).open.find((square) => !shipAt(fleet(), square));
  const clearSea = () => {
    for (const ship of ships()) send({ type: "plot", ship: ship.ship, placement: ship });
  };
  const ended = () => game.until(() => mode().ending?.lesson, 500);

  async function win() {
    for (clearSea(); mode().run.stage !== "won"; clearSea()) {
      send(mode().run.refits.length < 3 ? { type: "takeRefit", choice: 1 } : { type: "skipRefit" });
      send({ type: "sail", course: 1 });
    }
    await ended();
  }

  async function resign() {
    send({ type: "resign" });
    await ended();
  }

  /** What the address would open after a reload. */
  function reloaded() {
    const next = patrolTab(storage, seed);
    next.open(mode().address.split("=")[1]);
    return next;
  }

  const hit = () => fire(ships()[0].squares[0]);
  return {
    ...game,
    store,
    send,
    mode,
    ships,
    open,
    fire,
    hit,
    miss: () => fire(water()),
    clearSea,
    win,
    resign,
    reloaded,
  };
}
