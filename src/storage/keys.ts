import type { DuelSave } from "../game/model";

export const PREFIX = "battleship.";
export const SETTINGS_KEY = `${PREFIX}settings`;
export const RECORDS_KEY = `${PREFIX}records`;
export const MEMORY_KEY = `${PREFIX}memory`;
export const CAMPAIGN_KEY = `${PREFIX}campaign`;
export const HUNT_KEY = `${PREFIX}hunt`;
export const MEDALS_KEY = `${PREFIX}medals`;
export const PUZZLES_KEY = `${PREFIX}puzzles`;
/** Each game has a key of its own, so that games in two tabs never meet. */
export const GAME_KEY = `${PREFIX}game.`;
export const DUEL_KEY = `${PREFIX}duel.`;

/** Two tabs of one browser may be the two sides of one game. */
export const duelKey = ({ id, isHost }: DuelSave): string => `${DUEL_KEY}${id}.${isHost ? "host" : "guest"}`;
export const CHALLENGE_KEY = `${PREFIX}challenge.`;
