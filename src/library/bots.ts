import { BOTS } from "../bots";
import {
  type Draft,
  isPossible,
  MAX_SEED,
  openSquares,
  pick,
  type Random,
  type Square,
  seeded,
  shipsAfloat,
} from "../engine";
import { expected, fail, fields } from "./check";
import { type Position, positionFrom } from "./position";
import { type RuleOptions, rulesFor } from "./rules";

/** One of the game's bots. It is a `Bot` that answers at once, and asks for less. */
export interface BuiltInBot {
  readonly name: string;
  readonly aim: (sight: Position & { readonly random?: Random }) => Square;
  readonly hide: (setup?: { readonly rules?: RuleOptions; readonly random?: Random }) => Draft;
}

type Rank = "cadet" | "lieutenant" | "captain" | "admiral";

/** Draws only a seed, since the bots would never finish with a `random` that always gave the same number. */
function streamFrom(random: unknown = Math.random): Random {
  const draw: unknown =
    typeof random === "function" ? random() : expected("badSeed", "a random function", random);
  return typeof draw === "number" && draw >= 0 && draw < 1
    ? seeded(Math.floor(draw * MAX_SEED))
    : expected("badSeed", "random() to give a number from 0 up to 1", draw);
}

const builtIn = (name: Rank): BuiltInBot => ({
  name,
  aim(sight) {
    const { chart, rules, choices } = positionFrom(sight);
    const random = streamFrom(sight.random);
    if (!isPossible(chart, rules)) fail("badShots", "No fleet could have given these answers.");
    if (choices.length === 0 || shipsAfloat(chart, rules).length === 0)
      fail("gameOver", "There is nothing left to fire at.");
    // Part of a salvo may be called already. A salvo one longer than that part must have a square outside it.
    const open = openSquares(chart, rules);
    const called = open.filter((square) => !choices.includes(square)).length;
    const salvo = BOTS[name].aim(
      { chart, rules, shots: Math.min(called + 1, open.length), memory: [] },
      random,
    );
    return salvo.find((square) => choices.includes(square)) ?? pick(choices, random);
  },
  hide(setup = {}) {
    fields("badOption", "the options", setup, ["rules", "random"]);
    return BOTS[name].hide(streamFrom(setup.random), rulesFor(setup.rules));
  },
});

/** Weakest first. They remember nothing from one game to the next. */
export const bots: Readonly<Record<Rank, BuiltInBot>> = {
  cadet: builtIn("cadet"),
  lieutenant: builtIn("lieutenant"),
  captain: builtIn("captain"),
  admiral: builtIn("admiral"),
};
