import { sightOf, type UserSight } from "../bots/userBot";
import {
  branch,
  bySeat,
  CLASSIC,
  type Draft,
  type Exchange,
  type Fleet,
  insist,
  other,
  type Pair,
  type Match as PublicRecord,
  play,
  randomFleet,
  type Seat,
  type Shot,
  type Square,
  seeded,
  shotAt,
  shotsDue,
  startMatch as startRecord,
  truthfulAnswer,
} from "../engine";
import { fail, fields, list, seedFrom, waterFrom } from "./check";
import { fleetFrom } from "./fleet";
import { type RuleOptions, type Rules, rulesFor } from "./rules";

export interface MatchOptions {
  readonly rules?: RuleOptions;
  /** Each player's own fleet. One that is left out is hidden at random. */
  readonly fleets?: readonly [(Draft | undefined)?, (Draft | undefined)?];
  /** Fixes the random fleets, and the `random` of every sight. */
  readonly seed?: number;
}

/** One moment of a match between players 0 and 1. It never changes. */
export interface Match {
  readonly rules: Rules;
  readonly seed: number;
  /** Who is to fire. */
  readonly turn: Seat;
  /** Both players' answered shots, oldest first. */
  readonly history: readonly Exchange[];
  readonly isOver: boolean;
  /** Nobody, until the end or after a draw. */
  readonly winner: Seat | undefined;
  /** What the player to fire knows. */
  readonly sight: () => UserSight;
  /** The match after that player's shot. A salvo is named square by square, and answered after its last. */
  readonly fire: (square: string) => Match;
}

interface Setup {
  readonly rules: Rules;
  readonly seed: number;
  readonly fleets: Pair<Fleet>;
}

/** A caller may sort or change what it is given. */
const copyOf = <S extends Shot>(shots: readonly S[]): readonly S[] =>
  shots.map((shot) => ({ ...shot, answer: { ...shot.answer } }));

function answered(record: PublicRecord, fleet: Fleet): PublicRecord {
  const answer = truthfulAnswer(record, fleet);
  return answer ? answered(insist(play(record, answer)), fleet) : record;
}

function matchAt(setup: Setup, record: PublicRecord, called: readonly Square[]): Match {
  const { rules, seed, fleets } = setup;
  const { turn, result, history, charts } = record;
  return {
    rules,
    seed,
    turn,
    history: copyOf(history),
    isOver: result !== undefined,
    winner: result?.kind === "won" ? result.winner : undefined,
    sight() {
      const random = seeded(branch(seed, "aim", turn, charts[turn].length + called.length));
      return sightOf(copyOf(charts[turn]), rules, random, called);
    },
    fire(name) {
      if (result) fail("gameOver", "The match is over.");
      const square = waterFrom("badSquare", name, rules);
      if (shotAt(charts[turn], square) || called.includes(square))
        fail("alreadyFired", `Player ${turn} has already fired at ${square}.`);
      const squares = [...called, square];
      if (squares.length < shotsDue(record)) return matchAt(setup, record, squares);
      return matchAt(
        setup,
        answered(insist(play(record, { kind: "call", squares })), fleets[other(turn)]),
        [],
      );
    },
  };
}

/** Player 0 fires first. */
export function startMatch(options: MatchOptions = {}): Match {
  fields("badOption", "the options", options, ["rules", "fleets", "seed"]);
  const rules = rulesFor(options.rules);
  const seed = seedFrom(options.seed);
  const given = list("badFleet", "fleets", 2, options.fleets ?? []);
  const fleets = bySeat((seat) =>
    given[seat] === undefined
      ? randomFleet(seeded(branch(seed, "hide", seat)), rules)
      : fleetFrom(given[seat], rules),
  );
  return matchAt({ rules, seed, fleets }, startRecord({ ...CLASSIC, ...rules }, 0), []);
}
