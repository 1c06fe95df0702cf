import {
  cached,
  type FleetRules,
  type Habit,
  type Memory,
  type Spacing,
  seeded,
  shipsIn,
  type Variant,
  variantKey,
} from "../../engine";
import { numberOf, type Tables, TOUCHING, tablesFor } from "../../odds/placements";
import { positionOf } from "../../odds/position";
import type { Weighting } from "../../odds/search";
import type { Prior } from "../bot";
import { estimate, isCrowded } from "./estimate";
import type { Past } from "./learnedWeights";
import { FEELINGS, placementPriorsFor } from "./placementPriors";

/** A way of hiding. */
interface Style extends Weighting {
  /** The weight of all fleets in this style, which turns a weight into a chance. */
  readonly whole: number;
}

/** One guess at how the opponent hides. */
export interface Belief extends Style {
  readonly habits: readonly Habit[];
  readonly chance: number;
}

interface Evidence {
  readonly memory: Memory;
  readonly rules: Variant & Pick<FleetRules, "spacing">;
  readonly prior: Prior;
}

/** The chance that a player of habit drops it between two games. */
const CHANGE_OF_HEART = 0.04;
/** The share of players taken, at first, to choose afresh each game from a repertoire. */
const FICKLE = 0.1;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function normalised(values: readonly number[]): readonly number[] {
  const total = sum(values);
  return values.map((value) => value / total);
}

/** A crowded fleet has too little choice about touching to show a feeling. */
const feelingsFor = (variant: Variant): typeof FEELINGS =>
  isCrowded(variant) ? FEELINGS.slice(0, 1) : FEELINGS;

const wholes = new WeakMap<Float64Array, Map<number, number>>();

function styleOf(variant: Variant, weights: Float64Array, touching: number): Style {
  const known = wholes.get(weights) ?? new Map<number, number>();
  const whole =
    known.get(touching) ?? estimate(positionOf([], variant), { weights, touching }, seeded(0)).total;
  wholes.set(weights, known.set(touching, whole));
  return { weights, touching, whole };
}

/** Each placement prior with each feeling about touching. Most of a memory's beginnings come again next game. */
const stylesAfter = cached(
  ({ variant, past, spacing }: { variant: Variant; past: Past; spacing: Spacing }) =>
    `${variantKey(variant)} ${spacing} ${past}`,
  ({ variant, past, spacing }): readonly Style[] =>
    placementPriorsFor(variant).flatMap((placementPrior) => {
      const weights = placementPrior.weights(past);
      return feelingsFor(variant).map(({ touching }) =>
        styleOf(variant, weights, spacing === "apart" ? 0 : touching),
      );
    }),
  64,
);

export function weightOf(
  { contacts, placements }: Tables,
  fleet: readonly number[],
  { weights, touching }: Weighting,
): number {
  let weight = 1;
  for (const placement of fleet) {
    weight *= weights[placement]!;
    for (const other of fleet)
      if (other < placement && contacts[placement * placements.length + other] === TOUCHING)
        weight *= touching;
  }
  return weight;
}

/**
 * Scores every guess by how well it would have foretold each fleet from the ones before it. Two accounts are kept,
 * and weighed in the same way: that the player has one habit, and that they draw from a repertoire.
 */
function chancesAfter(
  fitsByGame: readonly (readonly number[])[],
  stranger: readonly number[],
): readonly number[] {
  let [loyal, repertoire, fickle] = [stranger, stranger, FICKLE];
  fitsByGame.forEach((fits, game) => {
    const joint = (chances: readonly number[]): readonly number[] =>
      chances.map((chance, i) => chance * fits[i]!);
    const forFickle = fickle * sum(joint(repertoire));
    fickle = Math.min(0.98, Math.max(0.02, forFickle / (forFickle + (1 - fickle) * sum(joint(loyal)))));
    const drawn = normalised(joint(repertoire));
    repertoire = repertoire.map((chance, i) => (chance * (game + 2) + drawn[i]!) / (game + 3));
    loyal = normalised(joint(loyal)).map((chance, i) => chance + CHANGE_OF_HEART * (stranger[i]! - chance));
  });
  return loyal.map((chance, i) => fickle * repertoire[i]! + (1 - fickle) * chance);
}

function weigh({ memory, rules, prior }: Evidence): readonly Belief[] {
  const tables = tablesFor(rules);
  const feelings = feelingsFor(rules);
  const guesses = placementPriorsFor(rules).flatMap((place) =>
    feelings.map((feeling) => ({ place, feeling })),
  );
  const fleets = memory.map(({ fleet }) => shipsIn(fleet).map((ship) => numberOf(tables, ship)));
  const chances = chancesAfter(
    memory.map(({ spacing }, game) =>
      stylesAfter({ variant: rules, past: fleets.slice(0, game), spacing }).map(
        (style) => weightOf(tables, fleets[game]!, style) / style.whole,
      ),
    ),
    normalised(guesses.map(({ place, feeling }) => place.share[prior] * feeling.share)),
  );
  const styles = stylesAfter({ variant: rules, past: fleets, spacing: rules.spacing });
  // Under "apart", feelings about touching make no difference, and the guesses that differ only in them are one.
  const alike = rules.spacing === "apart" ? feelings.length : 1;
  return guesses
    .map(({ place, feeling }, i) => ({
      ...styles[i]!,
      habits: [place.habit, feeling.habit].filter((habit) => habit !== undefined),
      chance: sum(chances.slice(i, i + alike)),
    }))
    .filter((_, i) => i % alike === 0);
}

/** The first belief is always in no habit at all. The same memory comes with every move of a game. */
export const beliefsFrom: (evidence: Evidence) => readonly Belief[] = cached(
  ({ memory, rules, prior }) => `${variantKey(rules)} ${rules.spacing} ${prior} ${JSON.stringify(memory)}`,
  weigh,
  4,
);

/** The habits that the Admiral is more sure of than not, from a memory of one variant. */
export function habitsIn(memory: Memory): readonly Habit[] {
  if (!memory[0]) return [];
  const beliefs = beliefsFrom({ memory, rules: { ...memory[0].variant, spacing: "touch" }, prior: "people" });
  const chanceOfHabit = (habit: Habit): number =>
    sum(beliefs.map(({ habits, chance }) => (habits.includes(habit) ? chance : 0)));
  return [...new Set(beliefs.flatMap(({ habits }) => habits))].filter((habit) => chanceOfHabit(habit) > 0.5);
}
