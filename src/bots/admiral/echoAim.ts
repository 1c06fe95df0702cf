import { type Clue, indexOf, MOST_ECHO, openSquares, pick, type Random, type Square } from "../../engine";
import { drawFleets, type WeightedFleets } from "../../odds/drawFleets";
import { sumBySquare } from "../../odds/placements";
import { type Position, positionOf } from "../../odds/position";
import { bestOf, type Sight, settled } from "../bot";
import { captain } from "../captain";
import type { Belief } from "./beliefs";

/** What a bit of news is worth, beside a sure hit. */
export const NEWS_VALUE = 0.2;

const FLEETS = 1500;
/** If fewer than this are completed, it draws once more, and this many times as many. */
const SECOND_DRAW = { below: 100, times: 8 };
/** Even an unlikely belief gets this share of the draws, since the game may have borne it out. */
const LEAST_SHARE = 0.15;
/** Only the likeliest squares have their answers weighed. */
const SQUARES_TRIED = 32;
const CERTAIN = 0.995;

/** Fleets drawn under each belief, and weighed by how well that belief explains the game so far. */
export function believedFleets(
  position: Position,
  clues: readonly Clue[],
  beliefs: readonly Belief[],
  count: number,
  random: Random,
): WeightedFleets {
  const draws = beliefs.map((belief) => {
    const share = beliefs.length > 1 ? Math.max(LEAST_SHARE, belief.chance) : 1;
    return drawFleets(position, clues, Math.ceil(count * share), random, belief);
  });
  const weights = new Float64Array(draws.reduce((sum, draw) => sum + draw.weights.length, 0));
  const placements = new Int16Array(weights.length * position.ships.length);
  let at = 0;
  draws.forEach((draw, i) => {
    const scale = beliefs[i]!.chance / beliefs[i]!.whole;
    placements.set(draw.placements, at * position.ships.length);
    for (const weight of draw.weights) weights[at++] = weight * scale;
  });
  return { placements, weights };
}

/** By square, the chance of a ship. Nothing, if no fleet was drawn. */
export function chancesIn(
  { placements, weights }: WeightedFleets,
  { tables, ships }: Position,
): readonly number[] | undefined {
  const byPlacement = new Float64Array(tables.placements.length);
  let total = 0;
  for (let fleet = 0, i = 0; fleet < weights.length; fleet++) {
    total += weights[fleet]!;
    for (const end = i + ships.length; i < end; i++) byPlacement[placements[i]!]! += weights[fleet]!;
  }
  return total > 0 ? sumBySquare(tables, byPlacement).map((weight) => weight / total) : undefined;
}

/** Gives, by fleet, the echo of a shell at a square, or 0 for a hit. The next call writes over the result. */
function echoesFrom(
  { placements, weights }: WeightedFleets,
  { tables, ships, hits }: Position,
): (cell: number) => Uint8Array {
  const { columns } = tables.variant;
  const isDrawn = new Uint8Array(tables.cells.length);
  for (let i = 0; i < placements.length; i++) isDrawn[placements[i]!] = 1;
  const drawn: number[] = [];
  for (let placement = 0; placement < isDrawn.length; placement++)
    if (isDrawn[placement]) drawn.push(placement);
  const steps = new Uint8Array(tables.cellCount);
  const nearest = new Uint8Array(tables.cells.length);
  const echoes = new Uint8Array(weights.length);
  return (cell) => {
    const [x, y] = [cell % columns, Math.floor(cell / columns)];
    for (let to = 0; to < steps.length; to++)
      steps[to] = Math.abs((to % columns) - x) + Math.abs(Math.floor(to / columns) - y);
    for (const hit of hits) steps[hit] = MOST_ECHO;
    for (const placement of drawn) {
      let least = MOST_ECHO;
      for (const part of tables.cells[placement]!) least = Math.min(least, steps[part]!);
      nearest[placement] = least;
    }
    for (let fleet = 0, i = 0; fleet < echoes.length; fleet++) {
      let least = MOST_ECHO;
      for (const end = i + ships.length; i < end; i++) least = Math.min(least, nearest[placements[i]!]!);
      echoes[fleet] = least;
    }
    return echoes;
  };
}

/** The entropy of an answer, in bits. */
function newsIn(echoes: Uint8Array, weights: Float64Array): number {
  const byEcho = new Float64Array(MOST_ECHO + 1);
  for (let fleet = 0; fleet < echoes.length; fleet++) byEcho[echoes[fleet]!]! += weights[fleet]!;
  const total = byEcho.reduce((sum, weight) => sum + weight);
  return byEcho.reduce(
    (bits, each) => (each > 0 ? bits - (each / total) * Math.log2(each / total) : bits),
    0,
  );
}

/** Under the echo rule a shot is worth its chance of a hit, and also what its answer would tell. */
export function echoAim(
  sight: Sight,
  beliefs: readonly Belief[],
  random: Random,
  newsValue = NEWS_VALUE,
): readonly Square[] {
  const { chart, clues, rules, shots } = settled(sight);
  const position = positionOf(chart, rules);
  let fleets = believedFleets(position, clues, beliefs, FLEETS, random);
  if (fleets.weights.length < SECOND_DRAW.below)
    fleets = believedFleets(position, clues, beliefs, FLEETS * SECOND_DRAW.times, random);
  const { weights } = fleets;
  const echoesAt = echoesFrom(fleets, position);
  const salvo: Square[] = [];
  const open = openSquares(sight.chart, rules);
  while (salvo.length < shots) {
    const chances = chancesIn(fleets, position);
    const likeliest = open
      .map((square) => ({ square, cell: indexOf(square, rules) }))
      .filter(({ square, cell }) => chances?.[cell] && !salvo.includes(square))
      .toSorted((a, b) => chances![b.cell]! - chances![a.cell]!)
      .slice(0, SQUARES_TRIED);
    if (!chances || !likeliest[0]) {
      // No fleet that was drawn has a square left, so the Captain, which needs none, calls the rest.
      const rest = captain.aim(sight, random).filter((square) => !salvo.includes(square));
      return [...salvo, ...rest].slice(0, shots);
    }
    // A sure hit costs nothing, and until it is made it hides what lies beyond it from every echo.
    const isSure = chances[likeliest[0].cell]! > CERTAIN;
    const worth = (cell: number): number =>
      chances[cell]! + (isSure || newsValue === 0 ? 0 : newsValue * newsIn(echoesAt(cell), weights));
    const { square, cell } = pick(
      bestOf(likeliest, (each) => Math.round(worth(each.cell) * 1e6)),
      random,
    );
    salvo.push(square);
    // The rest of a salvo is aimed as if this shot will miss, unless it probably won't.
    if (salvo.length < shots && chances[cell]! < 0.5)
      echoesAt(cell).forEach((echo, fleet) => {
        if (echo === 0) weights[fleet] = 0;
      });
  }
  return salvo;
}
