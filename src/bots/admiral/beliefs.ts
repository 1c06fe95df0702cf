import { type Habit, type Memory, type Spacing, seeded, shipsIn } from "../../engine";
import { contacts, SPOTS, spotOf, TOUCHING } from "../../odds/placements";
import { positionOf } from "../../odds/position";
import { estimate, type Style } from "./estimate";
import { PLACEMENT_PRIORS, SPACINGS } from "./placementPriors";

/** One guess at how the opponent hides. */
export interface Belief extends Style {
  readonly habits: readonly Habit[];
  readonly chance: number;
  /** The weight of all fleets in this style, which turns a weight into a chance. */
  readonly whole: number;
}

const GUESSES = PLACEMENT_PRIORS.flatMap((placementPrior) =>
  SPACINGS.map((spacing) => ({ placementPrior, spacing })),
);
const normalised = (values: readonly number[]): readonly number[] => {
  const total = values.reduce((sum, value) => sum + value, 0);
  return values.map((value) => value / total);
};
const STRANGER = normalised(
  GUESSES.map(({ placementPrior, spacing }) => placementPrior.prior * spacing.prior),
);

/** The chance that a player of habit drops it between two games. */
const CHANGE_OF_HEART = 0.04;
/** The share of players taken, at first, to choose afresh each game from a repertoire. */
const FICKLE = 0.1;

const OPENING = positionOf([]);
const wholes = new WeakMap<Float64Array, Map<number, number>>();

function wholeOf(style: Style): number {
  const known = wholes.get(style.weights) ?? new Map<number, number>();
  const whole = known.get(style.touching) ?? estimate(OPENING, style, seeded(0)).total;
  wholes.set(style.weights, known.set(style.touching, whole));
  return whole;
}

function stylesAfter(past: readonly (readonly number[])[], rule: Spacing): readonly Style[] {
  return PLACEMENT_PRIORS.flatMap((placementPrior) => {
    const weights = placementPrior.weights(past);
    return SPACINGS.map(({ touching }) => ({ weights, touching: rule === "apart" ? 0 : touching }));
  });
}

export function weightOf(fleet: readonly number[], { weights, touching }: Style): number {
  const table = contacts();
  let weight = 1;
  for (const spot of fleet) {
    weight *= weights[spot]!;
    for (const other of fleet)
      if (other < spot && table[spot * SPOTS.length + other] === TOUCHING) weight *= touching;
  }
  return weight;
}

/**
 * Scores every guess by how well it would have foretold each fleet from the ones before it. Two accounts are kept,
 * and weighed in the same way: that the player has one habit, and that they draw from a repertoire.
 */
function weigh(memory: Memory, rule: Spacing): readonly Belief[] {
  const fleets = memory.map(({ fleet }) => shipsIn(fleet).map(spotOf));
  let loyal = STRANGER;
  let repertoire = STRANGER;
  let fickle = FICKLE;

  memory.forEach(({ spacing }, game) => {
    const fits = stylesAfter(fleets.slice(0, game), spacing).map(
      (style) => weightOf(fleets[game]!, style) / wholeOf(style),
    );
    const joint = (chances: readonly number[]): readonly number[] =>
      chances.map((chance, i) => chance * fits[i]!);
    const evidence = (chances: readonly number[]): number =>
      joint(chances).reduce((sum, value) => sum + value, 0);
    const forFickle = fickle * evidence(repertoire);
    fickle = Math.min(0.98, Math.max(0.02, forFickle / (forFickle + (1 - fickle) * evidence(loyal))));
    const drawn = normalised(joint(repertoire));
    repertoire = repertoire.map((chance, i) => (chance * (game + 2) + drawn[i]!) / (game + 3));
    loyal = normalised(joint(loyal)).map((chance, i) => chance + CHANGE_OF_HEART * (STRANGER[i]! - chance));
  });

  const beliefs = stylesAfter(fleets, rule).map((style, i): Belief => {
    const { placementPrior, spacing } = GUESSES[i]!;
    return {
      ...style,
      habits: [placementPrior.habit, rule === "touch" ? spacing.habit : undefined].filter(
        (habit) => habit !== undefined,
      ),
      chance: fickle * repertoire[i]! + (1 - fickle) * loyal[i]!,
      whole: wholeOf(style),
    };
  });
  // Under "apart", feelings about touching make no difference, and the guesses that differ only in them are one.
  if (rule === "touch") return beliefs;
  return PLACEMENT_PRIORS.map((_, placementPrior) => {
    const alike = beliefs.slice(placementPrior * SPACINGS.length, (placementPrior + 1) * SPACINGS.length);
    return { ...alike[0]!, chance: alike.reduce((sum, { chance }) => sum + chance, 0) };
  });
}

/** The same memory comes with every move of a game; two are kept, for two Admirals at once. */
const recent = new Map<string, readonly Belief[]>();

/** The first belief is always in no habit at all. */
export function beliefsFrom(memory: Memory, rule: Spacing): readonly Belief[] {
  const key = rule + JSON.stringify(memory);
  const beliefs = recent.get(key) ?? weigh(memory, rule);
  if (recent.size > 2 && !recent.has(key)) recent.clear();
  recent.set(key, beliefs);
  return beliefs;
}

/** The habits that the Admiral is more sure of than not. */
export function habitsIn(memory: Memory): readonly Habit[] {
  const beliefs = beliefsFrom(memory, "touch");
  const chanceOfHabit = (habit: Habit): number =>
    beliefs.reduce((sum, { habits, chance }) => sum + (habits.includes(habit) ? chance : 0), 0);
  return [...new Set(beliefs.flatMap(({ habits }) => habits))].filter((habit) => chanceOfHabit(habit) > 0.5);
}
