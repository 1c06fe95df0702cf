import {
  type Attempt,
  accept,
  branch,
  bySeat,
  type Draft,
  type Fleet,
  fleetRulesOf,
  insist,
  lastPlaced,
  lastShooter,
  type Match,
  type Memory,
  type Move,
  other,
  type Pair,
  place,
  play,
  type Random,
  type Rules,
  randomFleet,
  refuse,
  remove,
  rotate,
  SEATS,
  type Seat,
  type ShipId,
  seeded,
  shipAt,
  shipOf,
  startMatch,
  truthfulAnswer,
  unplaced,
  type Variant,
  validate,
  withSeat,
} from "../../engine";
import type { GameCommand, ShipChoice } from "../../platform/command";
import { type Player, seatingOf } from "./players";
import type { Refusal } from "./refusal";

/** One seat's secrets. */
export type PlayerFleet =
  | { readonly ready: false; readonly ships: Draft; readonly shuffles: number }
  | { readonly ready: true; readonly ships: Fleet };

/** Everything there is to know about one game, secrets included. Front ends see only a view of it. */
export interface Game {
  readonly id: string;
  readonly seed: number;
  /** A game whose seed was chosen, or in which a hint was taken, sets no high score. */
  readonly seeded: boolean;
  readonly hinted: boolean;
  /** Taken up from a debrief. It is not saved, and sets no score, record, medal or memory. */
  readonly practice?: boolean;
  readonly players: Pair<Player>;
  readonly fleets: Pair<PlayerFleet>;
  readonly match: Match;
  /** What the bot remembered as the game began. */
  readonly memory: Memory;
  /** Set in a rematch. */
  readonly series?: Series | undefined;
}

const EMPTY: PlayerFleet = { ready: false, ships: {}, shuffles: 0 };

export type Setup = Omit<Game, "fleets" | "match">;

export function newGame(setup: Setup, rules: Rules, first: Seat = 0): Game {
  return { ...setup, fleets: [EMPTY, EMPTY], match: startMatch(rules, first) };
}

export const allReady = ({ fleets }: Game): boolean => fleets.every(({ ready }) => ready);

/** The person whose turn it is to place ships, if anyone's. */
export function placer({ players, fleets }: Game): Seat | undefined {
  return SEATS.find((seat) => players[seat].kind === "person" && !fleets[seat].ready);
}

/** Over, with both fleets known. */
export const isComplete = (game: Game): boolean => game.match.result !== undefined && allReady(game);

/** Whether a person would lose anything if this game were thrown away. */
export function isUnderWay({ players, fleets, match, practice }: Game): boolean {
  return (
    !practice && seatingOf(players) !== "watch" && !match.result && Object.keys(fleets[0].ships).length > 0
  );
}

/** Whether the last shot or ping was not by the one who is now to fire. */
export const hasTurnPassed = (match: Match): boolean => lastShooter(match) !== match.turn;

/** Whether two people at one screen have to pass it on. */
export const changesHands = ({ players, match }: Game): boolean =>
  seatingOf(players) === "two" && hasTurnPassed(match);

/** A call or a weapon, as against an answer or a resignation. */
export const isFiring = ({ kind }: Move): boolean => kind === "call" || kind === "launch";

export function withFleet(game: Game, seat: Seat, ships: Fleet): Game {
  return { ...game, fleets: withSeat(game.fleets, seat, { ready: true, ships }) };
}

function move(game: Game, next: Move): Attempt<Game, Refusal> {
  const played = play(game.match, next);
  return played.ok ? accept({ ...game, match: played.value }) : played;
}

function chosenShip(draft: Draft, choice: ShipChoice, { fleet }: Variant): Attempt<ShipId, Refusal> {
  const { ship, at } = choice;
  if (ship && !fleet.includes(ship)) return refuse({ reason: "notInFleet", ship });
  if (at === undefined) return accept(lastPlaced(draft, choice.ship) ?? choice.ship);
  const found = shipAt(draft, at);
  return found && (ship ?? found.ship) === found.ship
    ? accept(found.id)
    : refuse({ reason: "noShipThere", square: at });
}

/** Random fleets come from `chance` if it is given, and otherwise from the game's seed. */
export function applyCommand(game: Game, command: GameCommand, chance?: Random): Attempt<Game, Refusal> {
  if (command.type === "fire") return move(game, { kind: "call", squares: command.squares });
  if (command.type === "launch") return move(game, { kind: "launch", launch: command.launch });
  if (command.type === "resign") {
    const seat = seatingOf(game.players) === "two" ? (command.seat ?? game.match.turn) : 0;
    return move(game, { kind: "resign", seat });
  }

  const seat = placer(game) ?? 0;
  const playerFleet = game.fleets[seat];
  if (playerFleet.ready) return { ok: false, refusal: { reason: "notNow", command: command.type } };
  const { ships, shuffles } = playerFleet;
  const rules = fleetRulesOf(game.match.rules, seat);
  const arrange = (draft: Attempt<Draft, Refusal>, count = shuffles): Attempt<Game, Refusal> =>
    draft.ok
      ? accept({
          ...game,
          fleets: withSeat(game.fleets, seat, { ready: false, ships: draft.value, shuffles: count }),
        })
      : draft;

  switch (command.type) {
    case "place": {
      const { ship, placement } = command;
      const id =
        command.id ?? unplaced(ships, rules).find((each) => shipOf(each) === ship) ?? lastPlaced(ships, ship);
      return arrange(place(ships, id ?? ship, placement, rules));
    }
    case "rotate":
    case "remove": {
      const id = chosenShip(ships, command, rules);
      if (!id.ok) return id;
      return arrange(
        command.type === "rotate"
          ? rotate(ships, id.value, rules, command.at)
          : accept(remove(ships, id.value)),
      );
    }
    case "sameFleet":
      return arrange(validate(game.series?.lastFleets[seat] ?? {}, rules));
    case "clear":
      return arrange(accept({}));
    case "random":
      return arrange(
        accept(randomFleet(chance ?? seeded(branch(game.seed, seat, "shuffle", shuffles)), rules)),
        shuffles + 1,
      );
    case "ready": {
      const fleet = validate(ships, rules);
      return fleet.ok ? accept(withFleet(game, seat, fleet.value)) : fleet;
    }
  }
}

/** The defender answers the next square called, or a ping. */
export function answerCall(game: Game): Game {
  const defender = game.fleets[other(game.match.turn)];
  const answer = defender.ready && truthfulAnswer(game.match, defender.ships);
  return answer ? insist(move(game, answer)) : game;
}

export interface SeriesScore {
  readonly wins: Pair<number>;
  readonly draws: number;
}

/** What a rematch inherits: the score before it, and the last game's fleets, which both sides have seen. */
export interface Series extends SeriesScore {
  readonly lastFleets: Pair<Draft>;
}

/** The score of a game and the rematches that led to it. The game itself counts once it is over. */
export function seriesScore({ series, match, practice }: Game): SeriesScore {
  const result = practice ? undefined : match.result;
  const { wins, draws } = series ?? { wins: [0, 0], draws: 0 };
  return {
    wins: bySeat((seat) => wins[seat] + Number(result?.kind === "won" && result.winner === seat)),
    draws: draws + Number(result?.kind === "draw"),
  };
}

export const seriesAfter = (game: Game): Series => ({
  ...seriesScore(game),
  lastFleets: bySeat((seat) => game.fleets[seat].ships),
});
