import { indexOf, openSquares, pick, type Random, type Square } from "../../engine";
import { positionOf } from "../../odds/position";
import { bestOf, type Sight } from "../bot";
import { captain } from "../captain";
import { type Belief, beliefsFrom } from "./beliefs";
import { echoAim } from "./echoAim";
import { endgameShots } from "./endgame";
import { branchingFor, isCrowded } from "./estimate";
import { hitChance, prospectsOf } from "./prospects";
import { shotValues } from "./shotValue";
import { CROWDED_WEIGHTS, WEIGHTS, type Weights } from "./weights";

const LEAST_BELIEF = 0.012;
const CERTAIN = 0.995;

/** How much work fits in the time that a move may take. */
interface Effort {
  readonly beliefs: number;
  /** The most fleets to play the game out against. */
  readonly fleets: number;
  /** The most that may have to be tried to list them, since some will clash. */
  readonly looseFleets: number;
}

const USUAL: Effort = { beliefs: 6, fleets: 1500, looseFleets: 20_000 };
const CROWDED: Effort = { beliefs: 2, fleets: 300, looseFleets: 4000 };

/** The beliefs worth the time to follow. Having no habit always is, since it explains any chart. */
export function leading([plain, ...others]: readonly Belief[], most: number): readonly Belief[] {
  const likely = others.filter(({ chance }) => chance > LEAST_BELIEF).toSorted((a, b) => b.chance - a.chance);
  return [plain!, ...likely.slice(0, most - 1)];
}

export function aim(
  sight: Sight,
  random: Random,
  weights: Weights = isCrowded(sight.rules) ? CROWDED_WEIGHTS : WEIGHTS,
): readonly Square[] {
  const { chart, rules, shots, memory, prior = "people" } = sight;
  const effort = isCrowded(rules) ? CROWDED : USUAL;
  // Told that a stranger hides at random, it suspects no habit until it has seen a whole fleet.
  const isPlain = prior === "uniform" && memory.length === 0;
  const beliefs = leading(beliefsFrom({ memory, rules, prior }), isPlain ? 1 : effort.beliefs);
  if (rules.miss === "echo") return echoAim(sight, beliefs, random);
  const branching = branchingFor(rules, shots);
  const salvo: Square[] = [];
  let supposed = chart;
  let open = openSquares(chart, rules);
  while (salvo.length < shots) {
    const position = positionOf(supposed, rules);
    const prospects = prospectsOf(position, beliefs, random, branching);
    if (!open.some((square) => hitChance(prospects, indexOf(square, rules)) > 0)) {
      // No fleet was found within the budget, so the Captain, which needs none, calls the rest.
      const rest = captain.aim(sight, random).filter((square) => !salvo.includes(square));
      return [...salvo, ...rest].slice(0, shots);
    }
    const value = shotValues(prospects, rules.spacing, weights);
    const chanceAt = (square: Square): number => hitChance(prospects, indexOf(square, rules));
    // Rounded, so that squares which are alike tie, and chance picks among them.
    const score = (square: Square): number =>
      chanceAt(square) > CERTAIN ? Infinity : Math.round(value[indexOf(square, rules)]! * 1e6);
    const isEndgame =
      shots === 1 &&
      prospects.plain.total > 0 &&
      prospects.plain.total <= effort.fleets &&
      prospects.plain.looseTotal <= effort.looseFleets;
    const square = pick(bestOf((isEndgame && endgameShots(sight, position, beliefs)) || open, score), random);
    salvo.push(square);
    open = open.filter((each) => each !== square);
    // The rest of a salvo is aimed as if this shot will miss, unless it probably won't.
    if (chanceAt(square) < 0.5) supposed = [...supposed, { square, answer: { kind: "miss" } }];
  }
  return salvo;
}
