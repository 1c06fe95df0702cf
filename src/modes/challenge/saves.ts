import type { GameSaves } from "../../match/model";
import { nextSavedAt, type Store } from "../../platform/storage";
import { CHALLENGE } from "./document";
import { type Challenge, type ChallengeSave, isBlank, isWaiting } from "./model";

/** How many are kept that nobody waits for. */
export const MOST_CHALLENGES = 50;

/** Latest first. */
export const waitingIn = (store: Store): readonly ChallengeSave[] => store.all(CHALLENGE).filter(isWaiting);

export const unlist = (store: Store, save: ChallengeSave): void =>
  store.write(CHALLENGE, { ...save, isListed: false });

/** These games outlast their end, and can't be abandoned, so that a link gives no second try. */
export const challengeSaves = (store: Store, challenge: Challenge): GameSaves => ({
  find: (id) => store.find(CHALLENGE, id)?.game,
  write(game) {
    const spare = store.find(CHALLENGE, game.id)
      ? []
      : store.all(CHALLENGE).filter((save) => !isWaiting(save));
    for (const [i, save] of spare.entries())
      if (i >= MOST_CHALLENGES || isBlank(save)) store.remove(CHALLENGE, save);
    store.write(CHALLENGE, { game, challenge, savedAt: nextSavedAt(store, CHALLENGE), isListed: true });
  },
});
