import {
  bySeat,
  type Draft,
  type FleetRules,
  faultIn,
  firstFalseSounding,
  firstUntruth,
  fleetRulesOf,
  type Move,
  other,
  type Pair,
  type Rules,
  replay,
  SEATS,
  type Seat,
  startMatch,
  validate,
} from "../../engine";
import { allReady, type Game, type PlayerFleet } from "./game";
import { hasFriend } from "./players";

interface FleetRecord {
  readonly ready: boolean;
  readonly ships: Draft;
  readonly shuffles: number;
}

/** A game as it is written down: its setup and its moves. */
export interface GameRecord extends Omit<Game, "match" | "fleets"> {
  readonly fleets: Pair<FleetRecord>;
  readonly rules: Rules;
  readonly first: Seat;
  readonly moves: readonly Move[];
}

function restoreFleet({ ready, ships, shuffles }: FleetRecord, rules: FleetRules): PlayerFleet | undefined {
  if (ready) {
    const fleet = validate(ships, rules);
    return fleet.ok ? { ready, ships: fleet.value } : undefined;
  }
  return faultIn(ships, rules) ? undefined : { ready, ships, shuffles };
}

function answersAreTrue({ fleets, match }: Game, seat: Seat): boolean {
  const defender = fleets[other(seat)];
  return (
    !defender.ready ||
    !(
      firstUntruth(defender.ships, match.charts[seat], match.rules) ??
      firstFalseSounding(defender.ships, match.soundings[seat])
    )
  );
}

/** Plays a record through the engine. Gives nothing if it is not a game that could have happened. */
export function restoreGame({ fleets, rules, first, moves, ...setup }: GameRecord): Game | undefined {
  const [a, b] = bySeat((seat) => restoreFleet(fleets[seat], fleetRulesOf(rules, seat)));
  const match = replay(startMatch(rules, first), moves);
  if (!a || !b || !match.ok) return undefined;
  const game: Game = { ...setup, fleets: [a, b], match: match.value };
  // A game against a friend is kept by its transcript, and never in this form.
  const isOurs =
    !hasFriend(game.players) && (game.players[0].kind === "person" || game.players[1].kind === "bot");
  const isSound =
    isOurs && (moves.length === 0 || allReady(game)) && SEATS.every((seat) => answersAreTrue(game, seat));
  return isSound ? game : undefined;
}
