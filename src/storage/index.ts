import { type Backup, decodeBackup, encodeBackup } from "../formats/documents/backup";
import { CAMPAIGN } from "../formats/documents/campaign";
import { CHALLENGE } from "../formats/documents/challenge";
import { DUEL } from "../formats/documents/duel";
import { encode, type Format } from "../formats/documents/format";
import { HUNT } from "../formats/documents/hunt";
import { MEDALS } from "../formats/documents/medals";
import { MEMORY } from "../formats/documents/memory";
import { PUZZLES } from "../formats/documents/puzzles";
import { RECORDS } from "../formats/documents/records";
import { SAVE, type Save } from "../formats/documents/save";
import { SETTINGS } from "../formats/documents/settings";
import {
  DEFAULT_SETTINGS,
  type Game,
  type ImportOutcome,
  isUnderWay,
  type Listener,
  MOST_CHALLENGES,
  MOST_DUELS,
  NEW_PROFILE,
  type StoreNews,
  type StorePort,
} from "../game/model";
import { createChallengeStore } from "./challenges";
import { type Backing, createDocumentStore } from "./documentStore";
import {
  CAMPAIGN_KEY,
  CHALLENGE_KEY,
  DUEL_KEY,
  duelKey,
  GAME_KEY,
  HUNT_KEY,
  MEDALS_KEY,
  MEMORY_KEY,
  PREFIX,
  PUZZLES_KEY,
  RECORDS_KEY,
  SETTINGS_KEY,
} from "./keys";
import { mergeBackup } from "./mergeBackup";

export interface Store extends StorePort {
  /** The game that this page's address last led to. A finished one counts only on a reload. */
  readonly gameAtAddress: (isReload: boolean) => Game | undefined;
  /** To be called when another tab writes to storage. */
  readonly noteChange: (key: string | null) => void;
}

/** Finished games are kept so that other tabs, still showing their results, can be reloaded. */
const MOST_FINISHED = 4;

export function openStore(backing: () => Backing, address: string): Store {
  const unheard: StoreNews[] = [];
  let tell: Listener<StoreNews> = (news) => unheard.push(news);
  const documents = createDocumentStore(backing, (news) => tell(news));
  /** The games as this tab last read or wrote them. Writing one again would only disturb other tabs. */
  const known = new WeakSet<Game>();
  const challenges = createChallengeStore(documents, known);
  let playing: string | undefined;

  /** Newest first. */
  function readAll<T extends { readonly savedAt: number }>(prefix: string, format: Format<T>): readonly T[] {
    return documents
      .keys(prefix)
      .flatMap((key) => documents.read(key, format) ?? [])
      .toSorted((a, b) => b.savedAt - a.savedAt);
  }

  function saves(): readonly Save[] {
    const all = readAll(GAME_KEY, SAVE);
    for (const { game } of all) known.add(game);
    return all;
  }

  /** Says whether it differed from what was there. */
  function update<T>(key: string, format: Format<T>, value: T, initial?: T): boolean {
    const old = documents.read(key, format) ?? initial;
    const isNew = old === undefined || (old !== value && encode(format, old) !== encode(format, value));
    if (isNew) documents.write(key, format, value);
    return isNew;
  }

  const games = (): readonly Game[] => saves().map(({ game }) => game);
  const duels: Store["duels"] = () => readAll(DUEL_KEY, DUEL).slice(0, MOST_DUELS);
  const hunt: Store["hunt"] = () => documents.read(HUNT_KEY, HUNT);
  const settings: Store["settings"] = () => documents.read(SETTINGS_KEY, SETTINGS) ?? DEFAULT_SETTINGS;
  const profile: Store["profile"] = () => ({
    records: documents.read(RECORDS_KEY, RECORDS) ?? NEW_PROFILE.records,
    memory: documents.read(MEMORY_KEY, MEMORY) ?? NEW_PROFILE.memory,
    campaign: documents.read(CAMPAIGN_KEY, CAMPAIGN) ?? NEW_PROFILE.campaign,
    medals: documents.read(MEDALS_KEY, MEDALS) ?? NEW_PROFILE.medals,
    puzzles: documents.read(PUZZLES_KEY, PUZZLES) ?? NEW_PROFILE.puzzles,
  });
  const saveProfile = ({
    records,
    memory,
    campaign,
    medals,
    puzzles,
  }: ReturnType<Store["profile"]>): readonly boolean[] => [
    update(RECORDS_KEY, RECORDS, records, NEW_PROFILE.records),
    update(MEMORY_KEY, MEMORY, memory, NEW_PROFILE.memory),
    update(CAMPAIGN_KEY, CAMPAIGN, campaign, NEW_PROFILE.campaign),
    update(MEDALS_KEY, MEDALS, medals, NEW_PROFILE.medals),
    update(PUZZLES_KEY, PUZZLES, puzzles, NEW_PROFILE.puzzles),
  ];
  const everything = (): Backup => ({
    ...profile(),
    settings: settings(),
    games: saves(),
    duels: duels(),
    challenges: challenges.all().slice(0, MOST_CHALLENGES),
    hunt: hunt(),
  });

  function removeFinished(previous: string | undefined): void {
    for (const [i, { id }] of games()
      .filter((game) => !isUnderWay(game))
      .entries())
      if (id === previous || i >= MOST_FINISHED) documents.remove(GAME_KEY + id);
  }

  function merge(backup: Backup): ImportOutcome {
    const merged = mergeBackup(everything(), backup);
    const changedGames = merged.games.filter((save) => update(GAME_KEY + save.game.id, SAVE, save));
    const changedChallenges = merged.challenges.filter((save) =>
      update(CHALLENGE_KEY + save.game.id, CHALLENGE, save),
    );
    if (changedChallenges.length > 0) challenges.prune();
    const changes = [
      changedGames.length + changedChallenges.length > 0,
      update(SETTINGS_KEY, SETTINGS, merged.settings, DEFAULT_SETTINGS),
      ...saveProfile(merged),
      merged.hunt !== undefined && update(HUNT_KEY, HUNT, merged.hunt),
      ...merged.duels.map((save) => update(duelKey(save), DUEL, save)),
    ];
    for (const { game } of [...changedGames, ...changedChallenges])
      tell({ type: "gameChanged", id: game.id });
    if (!documents.isAllSaved()) return "unsaved";
    return changes.includes(true) ? "merged" : "nothingNew";
  }

  return {
    settings,
    saveSettings: (change) => documents.write(SETTINGS_KEY, SETTINGS, { ...settings(), ...change }),
    profile,
    saveProfile,
    savePuzzles: (puzzles) => documents.write(PUZZLES_KEY, PUZZLES, puzzles),
    unfinished: () => games().filter(isUnderWay),
    gameWithId: (id) =>
      games().find((game) => game.id === id) ?? challenges.all().find(({ game }) => game.id === id)?.game,
    gameAtAddress(isReload) {
      const game = saves().find((save) => save.address === address)?.game;
      return game && (isReload || isUnderWay(game)) ? game : undefined;
    },
    saveGame(game) {
      const [key, previous] = [(game.challenge ? CHALLENGE_KEY : GAME_KEY) + game.id, playing];
      playing = game.id;
      if (known.has(game)) return;
      known.add(game);
      if (documents.wasOverwritten(key)) return tell({ type: "gameChanged", id: game.id });
      if (previous !== game.id) removeFinished(previous);
      if (game.challenge) challenges.save(game);
      else documents.write(key, SAVE, { game, address, savedAt: Date.now() });
    },
    discardGame: (id) => documents.remove(GAME_KEY + id),
    duels,
    challenges: challenges.all,
    unlistChallenge: challenges.unlist,
    discardDuel: (save) => documents.remove(duelKey(save)),
    saveDuel(save) {
      documents.write(duelKey(save), DUEL, save);
      if (documents.keys(DUEL_KEY).length <= MOST_DUELS) return;
      for (const old of readAll(DUEL_KEY, DUEL).slice(MOST_DUELS)) documents.remove(duelKey(old));
    },
    hunt,
    saveHunt: (latest) => documents.write(HUNT_KEY, HUNT, latest),
    exportBackup: () => encodeBackup(everything()),
    importBackup(text) {
      const backup = decodeBackup(text);
      tell({ type: "imported", outcome: backup.ok ? merge(backup.value) : backup.refusal });
    },
    listen(listener) {
      tell = listener;
      for (const news of unheard.splice(0)) listener(news);
    },
    noteChange(key) {
      const prefix = [GAME_KEY, CHALLENGE_KEY].find((each) => key?.startsWith(each));
      if (key && prefix) {
        tell({
          type: "gameChanged",
          id: documents.wasOverwritten(key) ? key.slice(prefix.length) : undefined,
        });
      } else if (key?.startsWith(PREFIX) && !key.startsWith(DUEL_KEY)) tell({ type: "documentChanged" });
    },
  };
}
