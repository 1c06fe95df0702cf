import { indexOf, openSquares, pick, type Random, type Square } from "../../engine";
import { positionOf } from "../../odds/position";
import { bestOf, type Sight } from "../bot";
import { type Belief, beliefsFrom } from "./beliefs";
import { endgameShots } from "./endgame";
import { hitChance, prospectsOf } from "./prospects";
import { shotValues } from "./shotValue";
import { WEIGHTS, type Weights } from "./weights";

const LEAST_BELIEF = 0.012;
const MOST_BELIEFS = 5;
const CERTAIN = 0.995;

/** Few enough to play the game out against each, within the time that a move may take. */
const FEW_FLEETS = 1500;
/** Listing those fleets means trying the ones that clash, too. */
const FEW_TO_TRY = 20_000;

/** The beliefs worth the time to follow. Having no habit always is, since it explains any chart. */
function leading([plain, ...others]: readonly Belief[]): readonly Belief[] {
  const likely = others.filter(({ chance }) => chance > LEAST_BELIEF).toSorted((a, b) => b.chance - a.chance);
  return [plain!, ...likely.slice(0, MOST_BELIEFS - 1)];
}

export function aim(sight: Sight, random: Random, weights: Weights = WEIGHTS): readonly Square[] {
  const { chart, rules, shots, memory, prior = "people" } = sight;
  const beliefs = leading(beliefsFrom({ memory, rules, prior }));
  const salvo: Square[] = [];
  let supposed = chart;
  let open = openSquares(chart, rules);
  while (salvo.length < shots) {
    const position = positionOf(supposed, rules);
    const prospects = prospectsOf(position, beliefs, random);
    const value = shotValues(prospects, rules.spacing, weights);
    const chanceAt = (square: Square): number => hitChance(prospects, indexOf(square, rules));
    // Rounded, so that squares which are alike tie, and chance picks among them.
    const score = (square: Square): number =>
      chanceAt(square) > CERTAIN ? Infinity : Math.round(value[indexOf(square, rules)]! * 1e6);
    const isEndgame =
      shots === 1 &&
      prospects.plain.total > 0 &&
      prospects.plain.total <= FEW_FLEETS &&
      prospects.plain.looseTotal <= FEW_TO_TRY;
    const square = pick(bestOf(isEndgame ? endgameShots(sight, position, beliefs) : open, score), random);
    salvo.push(square);
    open = open.filter((each) => each !== square);
    // The rest of a salvo is aimed as if this shot will miss, unless it probably won't.
    if (chanceAt(square) < 0.5) supposed = [...supposed, { square, answer: { kind: "miss" } }];
  }
  return salvo;
}
