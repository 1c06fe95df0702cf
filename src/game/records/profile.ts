import { type Memory, remember } from "../../engine";
import type { Game } from "../model/game";
import { botFaced } from "../model/players";
import { NO_RECORDS, type Records, withGame } from "../model/records";

/** What outlasts a game, besides the settings. */
export interface Profile {
  readonly records: Records;
  /** What the Admiral remembers of this player. */
  readonly memory: Memory;
}

export const NEW_PROFILE: Profile = { records: NO_RECORDS, memory: [] };

/** Adds a finished game, unless it is there already. */
export function profileAfter(profile: Profile, game: Game, at: number): Profile {
  const records = withGame(profile.records, game, at);
  const [own] = game.harbours;
  const isLesson = records !== profile.records && botFaced(game.players) === "admiral" && own.ready;
  const { spacing } = game.match.rules;
  return {
    records,
    memory: isLesson ? remember(profile.memory, { fleet: own.ships, spacing }) : profile.memory,
  };
}
