import { CLASSIC } from "../../engine";
import { botPair, type Game, newGame } from "../model";

/** Stands in where there is no game to show. It is never played. */
export const NO_GAME: Game = newGame(
  { id: "", seed: 0, seeded: false, hinted: false, memory: [], players: botPair(["cadet", "cadet"]) },
  CLASSIC,
);
