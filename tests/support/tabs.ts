import { seeded } from "../../src/engine";
import { openStore } from "../../src/platform/storage";
import { SPREAD, shipSquares, waterSquares } from "./fixtures";
import { scripted, table } from "./table";

let tabs = 0;

/** One more tab on this storage, with chance of its own, against bots that always miss. */
export function tab(storage) {
  const store = openStore(() => storage);
  const random = seeded(++tabs);
  const ports = {
    store,
    bots: scripted(SPREAD, waterSquares(SPREAD)),
    entropy: () => Math.floor(random() * 2 ** 32),
  };
  return { store, ...table({ ports, seed: undefined }) };
}

export async function win(game, bot = "captain") {
  await game.say(`play ${bot}`);
  await game.deploy(SPREAD);
  await game.say(...shipSquares(SPREAD));
}
