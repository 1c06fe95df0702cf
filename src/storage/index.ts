import {
  DEFAULT_SETTINGS,
  type Documents,
  type DuelSave,
  type Game,
  isUnderWay,
  type Listener,
  MOST_DUELS,
  type StoreNews,
  type StorePort,
} from "../game";
import { DUEL } from "./duelFormat";
import type { Format } from "./format";
import { MEMORY } from "./memoryFormat";
import { RECORDS } from "./recordsFormat";
import { SAVE, type Save } from "./saveFormat";
import { SETTINGS } from "./settingsFormat";
import { type Backing, createShelf } from "./shelf";

const PREFIX = "battleship.";
const SETTINGS_KEY = `${PREFIX}settings`;
/** Each game has a key of its own, so that games in two tabs never meet. */
const GAME_KEY = `${PREFIX}game.`;

const DUEL_KEY = `${PREFIX}duel.`;

/** Two tabs of one browser may be the two sides of one game. */
const duelKey = ({ id, isHost }: DuelSave): string => `${DUEL_KEY}${id}.${isHost ? "host" : "guest"}`;

const FORMATS: { readonly [Name in keyof Documents]: Format<Documents[Name]> } = {
  memory: MEMORY,
  records: RECORDS,
};

export interface Store extends StorePort {
  /** The game that this page's address last led to. A finished one counts only on a reload. */
  readonly gameAtAddress: (isReload: boolean) => Game | undefined;
  /** To be called when another tab writes to storage. */
  readonly noteChange: (key: string | null) => void;
}

export function openStore(backing: () => Backing, address: string): Store {
  const unheard: StoreNews[] = [];
  let tell: Listener<StoreNews> = (news) => unheard.push(news);
  const shelf = createShelf(backing, (notice) => tell({ type: "notice", notice }));
  /** The game as this tab last read or wrote it. Writing it again would only disturb other tabs. */
  const known = new WeakSet<Game>();

  /** Newest first. */
  function saves(): readonly Save[] {
    const all = shelf.keys(GAME_KEY).flatMap((key) => shelf.read(key, SAVE) ?? []);
    for (const { game } of all) known.add(game);
    return all.toSorted((a, b) => b.savedAt - a.savedAt);
  }

  const duels: Store["duels"] = () =>
    shelf
      .keys(DUEL_KEY)
      .flatMap((key) => shelf.read(key, DUEL) ?? [])
      .toSorted((a, b) => b.savedAt - a.savedAt);
  const settings: Store["settings"] = () => shelf.read(SETTINGS_KEY, SETTINGS) ?? DEFAULT_SETTINGS;

  return {
    settings,
    saveSettings: (change) => shelf.write(SETTINGS_KEY, SETTINGS, { ...settings(), ...change }),

    load: (name) => shelf.read(PREFIX + name, FORMATS[name]),
    save: (name, value) => shelf.write(PREFIX + name, FORMATS[name], value),

    unfinished: () => saves().find(({ game }) => isUnderWay(game))?.game,
    gameAtAddress(isReload) {
      const game = saves().find((save) => save.address === address)?.game;
      return game && (isReload || isUnderWay(game)) ? game : undefined;
    },

    saveGame(game) {
      const key = GAME_KEY + game.id;
      if (known.has(game)) return;
      known.add(game);
      if (shelf.wasOverwritten(key)) return tell({ type: "gameChanged", id: game.id });
      if (!shelf.keys(key).includes(key)) {
        for (const old of saves()) if (!isUnderWay(old.game)) shelf.remove(GAME_KEY + old.game.id);
      }
      shelf.write(key, SAVE, { game, address, savedAt: Date.now() });
    },
    discardGame: (id) => shelf.remove(GAME_KEY + id),

    duels: () => duels().slice(0, MOST_DUELS),
    discardDuel: (save) => shelf.remove(duelKey(save)),
    saveDuel(save) {
      shelf.write(duelKey(save), DUEL, save);
      if (shelf.keys(DUEL_KEY).length > MOST_DUELS)
        for (const old of duels().slice(MOST_DUELS)) shelf.remove(duelKey(old));
    },

    listen(listener) {
      tell = listener;
      for (const news of unheard.splice(0)) listener(news);
    },
    noteChange(key) {
      if (key?.startsWith(GAME_KEY)) {
        tell({ type: "gameChanged", id: shelf.wasOverwritten(key) ? key.slice(GAME_KEY.length) : undefined });
      } else if (key?.startsWith(PREFIX) && !key.startsWith(DUEL_KEY)) tell({ type: "documentChanged" });
    },
  };
}
