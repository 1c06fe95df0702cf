import type { Store } from "../../platform/storage";
import { type GameSaves, type Host, isUnderWay } from "../model";
import { SAVE, type Save } from "./save";

/** Finished games are kept so that other tabs, still showing their results, can be reloaded. */
const MOST_FINISHED = 4;

/** Where an ordinary game is saved. Only what is over, or was never begun, makes room for a new one. */
export const savedGames = ({ store, address }: Host): GameSaves => ({
  find: (id) => store.find(SAVE, id)?.game,
  write(game) {
    const spare = store.find(SAVE, game.id) ? [] : store.all(SAVE).filter((save) => !isUnderWay(save.game));
    const kept = spare.filter((save) => save.game.match.result).slice(0, MOST_FINISHED);
    for (const save of spare) if (!kept.includes(save)) store.remove(SAVE, save);
    store.write(SAVE, { game, address, savedAt: Date.now() });
  },
});

/** The games that a person has not finished, latest first. */
export const unfinishedIn = (store: Store): readonly Save[] =>
  store.all(SAVE).filter(({ game }) => isUnderWay(game));
