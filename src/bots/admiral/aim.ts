import {
  type Chart,
  indexOf,
  openSquares,
  pick,
  type Random,
  SHIPS,
  SIZE,
  SQUARES,
  type Square,
} from "../../engine";
import { bestOf, type Sight } from "../bot";
import { CELLS } from "../odds/atlas";
import { positionOf } from "../odds/position";
import { type Belief, beliefsFrom } from "./beliefs";
import { endgameShots } from "./endgame";
import { estimate } from "./estimate";

// The likeliest square is not quite the best: a ship already hit will be sunk cheaply anyway, and a game is long
// or short mostly by when the Destroyer is found. These weights were fitted on uniform fleets.
const WOUNDED_WORTH = 0.52;
const UNHIT_WORTH = [0.8, 0.9, 1, 1, 1.75] as const;
const CHECKERBOARD_BONUS = 1.38;

const LEAST_BELIEF = 0.012;
const MOST_BELIEFS = 5;
const CERTAIN = 0.995;

/** Few enough to play the game out against each, within the time that a move may take. */
const FEW_FLEETS = 1500;

/** By square: the chance of a ship already hit, and of each ship not yet hit. */
interface Prospects {
  readonly wounded: Float64Array;
  readonly unhit: readonly Float64Array[];
  /** About how many fleets agree with the chart. */
  readonly fleets: number;
}

/** The beliefs worth the time to follow. Having no habit always is, since it explains any chart. */
function leading([plain, ...others]: readonly Belief[]): readonly Belief[] {
  const likely = others.filter(({ chance }) => chance > LEAST_BELIEF).toSorted((a, b) => b.chance - a.chance);
  return [plain!, ...likely.slice(0, MOST_BELIEFS - 1)];
}

/** Averages over the beliefs, each weighed again by how well it explains the game so far. */
function prospectsOf(chart: Chart, beliefs: readonly Belief[], random: Random): Prospects {
  const position = positionOf(chart);
  const estimates = beliefs.map((belief) => estimate(position, belief, random));
  const fits = beliefs.map(({ chance, whole }, i) => (chance * estimates[i]!.total) / whole);
  const allFits = fits.reduce((sum, fit) => sum + fit, 0) || 1;
  const wounded = new Float64Array(SQUARES.length);
  const unhit = position.spots.map((spots) => {
    const chances = new Float64Array(SQUARES.length);
    for (const spot of spots) {
      let ifHit = 0;
      let ifUnhit = 0;
      for (let i = 0; i < fits.length; i++) {
        ifHit += fits[i]! * estimates[i]!.hit[spot]!;
        ifUnhit += fits[i]! * estimates[i]!.unhit[spot]!;
      }
      for (const cell of CELLS[spot]!) {
        wounded[cell]! += ifHit / allFits;
        chances[cell]! += ifUnhit / allFits;
      }
    }
    return chances;
  });
  return { wounded, unhit, fleets: estimates[0]!.total };
}

const chanceAt = ({ wounded, unhit }: Prospects, cell: number): number =>
  unhit.reduce((sum, chances) => sum + chances[cell]!, wounded[cell]!);

const colourOf = (cell: number): number => (cell + Math.floor(cell / SIZE)) % 2;

function scorer(prospects: Prospects): (cell: number) => number {
  const { wounded, unhit } = prospects;
  const destroyer = unhit[SHIPS.indexOf("destroyer")]!;
  // Search on the checkerboard colour that has fewer squares left where the Destroyer could lie.
  const left = [0, 0];
  destroyer.forEach((chance, cell) => {
    if (chance > 1e-4) left[colourOf(cell)]! += 1;
  });
  const favoured = Math.sign(left[1]! - left[0]!);
  return (cell) => {
    if (chanceAt(prospects, cell) > CERTAIN) return Infinity;
    const finding = unhit.reduce((sum, chances, ship) => sum + UNHIT_WORTH[ship]! * chances[cell]!, 0);
    const bonus = favoured === (colourOf(cell) === 0 ? 1 : -1) ? CHECKERBOARD_BONUS : 1;
    return WOUNDED_WORTH * wounded[cell]! + bonus * finding;
  };
}

export function aim(sight: Sight, random: Random): readonly Square[] {
  const { chart, spacing, shots, memory } = sight;
  const beliefs = leading(beliefsFrom(memory, spacing));
  const salvo: Square[] = [];
  let supposed = chart;
  let open = openSquares(chart, spacing);
  while (salvo.length < shots) {
    const prospects = prospectsOf(supposed, beliefs, random);
    const score = scorer(prospects);
    const isEndgame = shots === 1 && prospects.fleets <= FEW_FLEETS;
    // Rounded, so that squares which are alike tie, and chance picks among them.
    const square = pick(
      bestOf(isEndgame ? endgameShots(sight, beliefs) : open, (each) =>
        Math.round(score(indexOf(each)) * 1e6),
      ),
      random,
    );
    salvo.push(square);
    open = open.filter((each) => each !== square);
    // The rest of a salvo is aimed as if this shot will miss, unless it probably won't.
    if (chanceAt(prospects, indexOf(square)) < 0.5)
      supposed = [...supposed, { square, answer: { kind: "miss" } }];
  }
  return salvo;
}
