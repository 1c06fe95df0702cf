import { encode } from "../formats/documents/format";
import type { Save } from "../formats/documents/save";
import {
  type ChallengeSave,
  DEFAULT_SETTINGS,
  type Game,
  isBlankChallenge,
  isUnderWay,
  isWaiting,
  type Listener,
  MOST_CHALLENGES,
  NEW_PROFILE,
  type StoreNews,
  type StorePort,
} from "../game/model";
import { type Collection, type DocumentType, keyOf, keyStart, PREFIX, type Single } from "./document";
import { type Backing, createDocumentStore } from "./documentStore";
import {
  campaignDocument,
  challengeDocuments,
  DOCUMENTS,
  duelDocuments,
  gameDocuments,
  huntDocument,
  medalsDocument,
  memoryDocument,
  puzzlesDocument,
  recordsDocument,
  settingsDocument,
  warnedDocument,
} from "./documents";
import { exportAll, importAll, restoreAside, storedDocuments } from "./transfer";

export interface Store extends StorePort {
  /** The game that this page's address last led to. A finished one counts only on a reload. */
  readonly gameAtAddress: (isReload: boolean) => Game | undefined;
  /** To be called when another tab writes to storage. */
  readonly noteChange: (key: string | null) => void;
  /** Whether anything is stored that the player would be sorry to lose. */
  readonly hasProgress: () => boolean;
  /** Whether the player has been told that this browser may erase it. */
  readonly wasWarned: () => boolean;
  readonly noteWarned: () => void;
}

/** Finished games are kept so that other tabs, still showing their results, can be reloaded. */
const MOST_FINISHED = 4;

export function openStore(backing: () => Backing, address: string): Store {
  const unheard: StoreNews[] = [];
  let tell: Listener<StoreNews> = (news) => unheard.push(news);
  const documents = createDocumentStore(backing, (news) => tell(news));
  /** The games as this tab last read or wrote them. Writing one again would only disturb other tabs. */
  const known = new WeakSet<Game>();
  let playing: string | undefined;

  const read = <T>(type: Single<T>): T | undefined => documents.read(keyStart(type), type.format);
  const write = <T>(type: DocumentType<T>, value: T): void =>
    documents.write(keyOf(type, value), type.format, value);

  /** Newest first. */
  function readAll<T extends { readonly savedAt: number }>(type: Collection<T>): readonly T[] {
    return documents
      .keys(keyStart(type))
      .flatMap((key) => documents.read(key, type.format) ?? [])
      .toSorted((a, b) => b.savedAt - a.savedAt);
  }

  function readGames<T extends Save | ChallengeSave>(type: Collection<T>): readonly T[] {
    const all = readAll(type);
    for (const { game } of all) known.add(game);
    return all;
  }

  function update<T>(type: Single<T>, value: T, initial: T): void {
    const old = read(type) ?? initial;
    if (old !== value && encode(type.format, old) !== encode(type.format, value)) write(type, value);
  }

  const games = (): readonly Game[] => readGames(gameDocuments).map(({ game }) => game);
  const challenges = (): readonly ChallengeSave[] => readGames(challengeDocuments);
  const settings: Store["settings"] = () => read(settingsDocument) ?? DEFAULT_SETTINGS;
  const gameWithId: Store["gameWithId"] = (id) =>
    games().find((game) => game.id === id) ?? challenges().find(({ game }) => game.id === id)?.game;

  /** Only what is over, or what the player has taken off the list, makes room. */
  function removeFinished(previous: string | undefined): void {
    for (const [i, { id }] of games()
      .filter((game) => !isUnderWay(game))
      .entries())
      if (id === previous || i >= MOST_FINISHED) documents.remove(keyStart(gameDocuments) + id);
    for (const [i, save] of challenges()
      .filter((each) => !isWaiting(each))
      .entries())
      if (i >= MOST_CHALLENGES || isBlankChallenge(save.game))
        documents.remove(keyOf(challengeDocuments, save));
  }

  if (restoreAside(documents, DOCUMENTS).length > 0) tell({ type: "notice", notice: { kind: "restored" } });

  return {
    settings,
    saveSettings: (change) => write(settingsDocument, { ...settings(), ...change }),
    profile: () => ({
      records: read(recordsDocument) ?? NEW_PROFILE.records,
      memory: read(memoryDocument) ?? NEW_PROFILE.memory,
      campaign: read(campaignDocument) ?? NEW_PROFILE.campaign,
      medals: read(medalsDocument) ?? NEW_PROFILE.medals,
      puzzles: read(puzzlesDocument) ?? NEW_PROFILE.puzzles,
    }),
    saveProfile({ records, memory, campaign, medals, puzzles }) {
      update(recordsDocument, records, NEW_PROFILE.records);
      update(memoryDocument, memory, NEW_PROFILE.memory);
      update(campaignDocument, campaign, NEW_PROFILE.campaign);
      update(medalsDocument, medals, NEW_PROFILE.medals);
      update(puzzlesDocument, puzzles, NEW_PROFILE.puzzles);
    },
    savePuzzles: (puzzles) => write(puzzlesDocument, puzzles),
    unfinished: () => games().filter(isUnderWay),
    gameWithId,
    gameAtAddress(isReload) {
      const game = readGames(gameDocuments).find((save) => save.address === address)?.game;
      return game && (isReload || isUnderWay(game)) ? game : undefined;
    },
    saveGame(game) {
      const previous = playing;
      playing = game.id;
      if (known.has(game)) return;
      known.add(game);
      if (documents.wasOverwritten(keyStart(game.challenge ? challengeDocuments : gameDocuments) + game.id))
        return tell({ type: "gameChanged", id: game.id });
      if (previous !== game.id) removeFinished(previous);
      if (game.challenge) write(challengeDocuments, { game, savedAt: Date.now(), isListed: true });
      else write(gameDocuments, { game, address, savedAt: Date.now() });
    },
    discardGame: (id) => documents.remove(keyStart(gameDocuments) + id),
    challenges,
    unlistChallenge(id) {
      const save = challenges().find(({ game }) => game.id === id);
      if (save?.isListed) write(challengeDocuments, { ...save, isListed: false });
    },
    duels: () => readAll(duelDocuments),
    discardDuel: (save) => documents.remove(keyOf(duelDocuments, save)),
    saveDuel: (save) => write(duelDocuments, save),
    hunt: () => read(huntDocument),
    saveHunt: (latest) => write(huntDocument, latest),
    hasProgress: () =>
      storedDocuments(documents, DOCUMENTS).some(([type, value]) => type.isProgress?.(value)),
    wasWarned: () => read(warnedDocument) === true,
    noteWarned: () => write(warnedDocument, true),
    exportBackup: () => exportAll(documents, DOCUMENTS),
    importBackup(text) {
      const before = playing && gameWithId(playing);
      const report = importAll(documents, DOCUMENTS, text);
      const isReplaced = playing && gameWithId(playing) !== before;
      tell({ type: "gameChanged", id: isReplaced ? playing : undefined });
      tell({ type: "imported", report });
    },
    listen(listener) {
      tell = listener;
      for (const news of unheard.splice(0)) listener(news);
    },
    noteChange(key) {
      const prefix = [gameDocuments, challengeDocuments].map(keyStart).find((each) => key?.startsWith(each));
      if (key && prefix) {
        tell({
          type: "gameChanged",
          id: documents.wasOverwritten(key) ? key.slice(prefix.length) : undefined,
        });
      } else if (key?.startsWith(PREFIX) && !key.startsWith(keyStart(duelDocuments)))
        tell({ type: "documentChanged" });
    },
  };
}
