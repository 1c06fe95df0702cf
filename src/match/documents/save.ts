import * as v from "valibot";
import {
  building,
  type Collection,
  CountSchema,
  DraftSchema,
  MoveSchema,
  nextSavedAt,
  pairOf,
  RulesSchema,
  SeatSchema,
  SeedSchema,
  type Store,
  writeRules,
} from "../../platform/storage";
import { type Game, type GameSaves, type Host, isRecorded, isUnderWay, restoreGame } from "../model";
import { t } from "../words";
import { MemorySchema } from "./memory";
import { PlayerSchema, writePlayer } from "./playerSchema";
import { RECORDS } from "./records";

export interface Save {
  readonly game: Game;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** The query of the page that the game was being played on. */
  readonly address: string;
}

export const SeriesSchema = v.object({
  wins: pairOf(CountSchema),
  draws: CountSchema,
  lastFleets: pairOf(DraftSchema),
});

/**
 * The setup and the moves. All the rest is rebuilt by the engine, which refuses what could not have happened.
 * Version 2 added variants, and version 3 echoes. Whatever is missing is classic.
 */
export const SAVE: Collection<Save> = {
  name: "game",
  label: () => t.stored.game,
  version: 3,
  limit: 100_000,
  schema: v.pipe(
    v.object({
      version: v.picklist([1, 2, 3]),
      savedAt: CountSchema,
      address: v.string(),
      id: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
      seed: SeedSchema,
      players: pairOf(PlayerSchema),
      harbours: pairOf(
        v.object({ ready: v.boolean(), ships: DraftSchema, shuffles: v.optional(CountSchema, 0) }),
      ),
      rules: v.optional(RulesSchema, {}),
      memory: v.optional(MemorySchema, []),
      seeded: v.optional(v.boolean(), false),
      hinted: v.optional(v.boolean(), false),
      series: v.optional(SeriesSchema),
      first: SeatSchema,
      moves: v.array(MoveSchema),
    }),
    building(({ version: _, savedAt, address, harbours, ...record }) => {
      const game = restoreGame({ ...record, fleets: harbours });
      return game && { game, savedAt, address };
    }),
  ),
  write: ({ savedAt, address, game }) => ({
    savedAt,
    address,
    id: game.id,
    seed: game.seed,
    players: game.players.map(writePlayer),
    harbours: game.fleets,
    rules: writeRules(game.match.rules),
    memory: game.memory,
    seeded: game.seeded,
    hinted: game.hinted,
    series: game.series,
    first: game.match.first,
    moves: game.match.moves,
  }),
  itemLabel: () => t.item.games,
  idOf: ({ game }) => game.id,
  historyOf: ({ game: { fleets, match } }) =>
    fleets[0].ready ? [fleets[0].ships, ...match.moves].map((each) => JSON.stringify(each)).join() : "",
  // A game that has been finished since must not come back to life.
  isSpent: ({ game }, read) => !isUnderWay(game) || isRecorded(read(RECORDS), game.id),
};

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
    store.write(SAVE, { game, address, savedAt: nextSavedAt(store, SAVE) });
  },
});

/** The games that a person has not finished, latest first. */
export const unfinishedIn = (store: Store): readonly Save[] =>
  store.all(SAVE).filter(({ game }) => isUnderWay(game));
