import {
  type Chart,
  type Draft,
  type FleetRules,
  type Random,
  type Ship,
  type Square,
  shipsAfloat,
  unexplored,
} from "../engine";

/** All that a user's bot is told before it fires. The fleet is not in it. */
export interface UserSight {
  /** Its shots so far, oldest first, each with its answer. Under the echo rule, a miss has its `echo`. */
  readonly shots: Chart;
  /** The squares that it may name, in reading order. */
  readonly unexplored: readonly Square[];
  /** The ships that it has still to sink, largest first. */
  readonly afloat: readonly Ship[];
  readonly rules: FleetRules;
  /** From 0 up to 1, and fixed by the seed. */
  readonly random: Random;
}

/** The default export of a module that `battleship arena` and `battleship watch` can play. */
export interface UserBot {
  readonly name?: string;
  /** Names one square, such as "C5". */
  readonly aim: (sight: UserSight) => string | Promise<string>;
  /** Places its own fleet for a watched game. Without it, the fleet is hidden at random. */
  readonly hide?: (setup: Pick<UserSight, "rules" | "random">) => Draft | Promise<Draft>;
}

/** `called` is the part of a salvo that has been named and not yet answered. */
export const sightOf = (
  shots: Chart,
  rules: FleetRules,
  random: Random,
  called: readonly Square[] = [],
): UserSight => ({
  shots,
  unexplored: unexplored(shots, rules).filter((square) => !called.includes(square)),
  afloat: shipsAfloat(shots, rules),
  rules,
  random,
});
