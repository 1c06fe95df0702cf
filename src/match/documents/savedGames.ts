import type { Store } from "../../platform/storage";
import { type GameSaves, type Host, isUnderWay } from "../model";
import { SAVE, type Save } from "./save";

/** So many finished games are kept, and so many not yet begun, since other tabs may still be showing them. */
const MOST_SPARE = 4;

/** Where an ordinary game is saved. Only what is over, or was never begun, makes room for a new one. */
export const savedGames = ({ store, address }: Host): GameSaves => ({
  find: (id) => store.find(SAVE, id)?.game,
  write(game) {
    const spare = store.find(SAVE, game.id) ? [] : store.all(SAVE).filter((save) => !isUnderWay(save.game));
    for (const isOver of [true, false]) {
      const alike = spare.filter((save) => (save.game.match.result !== undefined) === isOver);
      for (const save of alike.slice(MOST_SPARE)) store.remove(SAVE, save);
    }
    store.write(SAVE, { game, address, savedAt: Date.now() });
  },
});

/** The games that a person has not finished, latest first. */
export const unfinishedIn = (store: Store): readonly Save[] =>
  store.all(SAVE).filter(({ game }) => isUnderWay(game));
