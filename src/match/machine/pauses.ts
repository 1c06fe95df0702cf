import type { Match } from "../../engine";
import type { Pace } from "../../platform/settings/settings";
import {
  changesHands,
  type Game,
  isFiring,
  type Pause,
  pauseAt,
  SHORTEST_WATCHED_PAUSE,
  seatingOf,
  WEAPON_PACE,
} from "../model";

/** All that decides how long the match machine lingers. */
export interface Timing {
  readonly game: Game;
  readonly pace: Pace;
  /** Pauses are skipped until a person has to act. */
  readonly hurried: boolean;
}

/** How the last call or weapon stretches a pause. */
function stretchOf({ moves }: Match, pause: Pause): number {
  const move = moves.findLast(isFiring);
  if (move?.kind === "launch") return WEAPON_PACE[move.launch.weapon][pause] ?? 1;
  // The shells of a salvo share one impact's time, so that a round takes no longer.
  return move?.kind === "call" && pause === "impact" ? 1 / move.squares.length : 1;
}

/** In milliseconds. The machine waits by these, and the scenes fit their animations to them. */
export function pausesIn({ game, pace, hurried }: Timing): Readonly<Record<Pause, number>> {
  const shortest = seatingOf(game.players) === "watch" ? SHORTEST_WATCHED_PAUSE : 0;
  const timeOf = (pause: Pause): number =>
    hurried ? 0 : Math.max(shortest, Math.floor(pauseAt(pace, pause) * stretchOf(game.match, pause)));
  return {
    flight: timeOf("flight"),
    impact: timeOf("impact"),
    sinking: timeOf("sinking"),
    // Impatience doesn't shorten it: it is there to drop an impatient press.
    changeOfTurn: pauseAt(pace, "changeOfTurn"),
  };
}

/** The pause that follows the answer just given. */
export function pauseAfterAnswer(game: Game): "impact" | "sinking" {
  const move = game.match.moves.at(-1);
  const hasSunk = move?.kind === "answer" && move.answer.kind === "sunk";
  // The shells of a salvo or a weapon land too fast to read, so the last of them stays up before the screen is passed on.
  const isVolleyHandedOver = changesHands(game) && stretchOf(game.match, "impact") < 1;
  return hasSunk || isVolleyHandedOver ? "sinking" : "impact";
}
