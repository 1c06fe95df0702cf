import { CHALLENGE } from "../formats/documents/challenge";
import { type ChallengeSave, type Game, isBlankChallenge, isWaiting, MOST_CHALLENGES } from "../game/model";
import type { DocumentStore } from "./documentStore";
import { CHALLENGE_KEY } from "./keys";

/** The games of challenges by link. Unlike other games, they outlast their end. */
export interface ChallengeStore {
  /** Newest first. */
  readonly all: () => readonly ChallengeSave[];
  readonly save: (game: Game) => void;
  readonly unlist: (gameId: string) => void;
  /** Leaves no more than the most that are kept. Those that nobody waits for go first, oldest first. */
  readonly prune: () => void;
}

/** `known` gains every game that is read, since writing one again would only disturb other tabs. */
export function createChallengeStore(documents: DocumentStore, known: WeakSet<Game>): ChallengeStore {
  function all(): readonly ChallengeSave[] {
    const saves = documents.keys(CHALLENGE_KEY).flatMap((key) => documents.read(key, CHALLENGE) ?? []);
    for (const { game } of saves) known.add(game);
    return saves.toSorted((a, b) => b.savedAt - a.savedAt);
  }

  function keepAtMost(most: number): void {
    const saves = all().toSorted((a, b) => Number(isWaiting(b)) - Number(isWaiting(a)));
    const kept = saves.filter(({ game }) => !isBlankChallenge(game)).slice(0, most);
    for (const save of saves) if (!kept.includes(save)) documents.remove(CHALLENGE_KEY + save.game.id);
  }

  return {
    all,
    save(game) {
      const key = CHALLENGE_KEY + game.id;
      if (!documents.keys(key).includes(key)) keepAtMost(MOST_CHALLENGES - 1);
      documents.write(key, CHALLENGE, { game, savedAt: Date.now(), isListed: true });
    },
    unlist(gameId) {
      const save = documents.read(CHALLENGE_KEY + gameId, CHALLENGE);
      if (save?.isListed) documents.write(CHALLENGE_KEY + gameId, CHALLENGE, { ...save, isListed: false });
    },
    prune: () => keepAtMost(MOST_CHALLENGES),
  };
}
