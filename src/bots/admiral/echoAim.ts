import { type Clue, indexOf, MOST_ECHO, openSquares, pick, type Random, type Square } from "../../engine";
import { drawFleets, type WeightedFleets } from "../../odds/drawFleets";
import { sumBySquare } from "../../odds/placements";
import { type Position, positionOf } from "../../odds/position";
import { bestOf, type Sight, settled } from "../bot";
import { captain } from "../captain";
import type { Belief } from "./beliefs";

/** What a bit of news is worth, beside a sure hit. */
const NEWS_VALUE = 0.16;

/** A glance is enough to find a sure hit. The most are drawn when too few of the usual number are completed. */
const DRAWS = { glance: 200, usual: 3500, most: 10_000 };
const ENOUGH_FLEETS = 100;
/** Even an unlikely belief gets this share of the draws, since the game may have borne it out. */
const LEAST_SHARE = 0.15;
/** Only the likeliest squares have their answers weighed. */
const SQUARES_TRIED = 24;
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
  const { columns, rows } = tables.variant;
  const isDrawn = new Uint8Array(tables.cells.length);
  for (let i = 0; i < placements.length; i++) isDrawn[placements[i]!] = 1;
  const drawn: number[] = [];
  for (let placement = 0; placement < isDrawn.length; placement++)
    if (isDrawn[placement]) drawn.push(placement);
  // A bit for each distance at which a square lies, so that the nearest of many is found without comparing them.
  const steps = new Int32Array(tables.cellCount);
  const reach = new Int32Array(tables.cells.length);
  const echoes = new Uint8Array(weights.length);
  const size = ships.length;
  return (cell) => {
    const [x, y] = [cell % columns, Math.floor(cell / columns)];
    for (let row = 0, to = 0; row < rows; row++)
      for (let column = 0; column < columns; column++)
        steps[to++] = 1 << (Math.abs(column - x) + Math.abs(row - y));
    for (const hit of hits) steps[hit] = 1 << MOST_ECHO;
    for (const placement of drawn) {
      const parts = tables.cells[placement]!;
      let bits = 0;
      for (let i = 0; i < parts.length; i++) bits |= steps[parts[i]!]!;
      reach[placement] = bits;
    }
    for (let fleet = 0, i = 0; fleet < echoes.length; fleet++) {
      let bits = 0;
      for (const end = i + size; i < end; i++) bits |= reach[placements[i]!]!;
      echoes[fleet] = 31 - Math.clz32(bits & -bits);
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
  const open = openSquares(sight.chart, rules);
  const draw = (count: number): WeightedFleets => believedFleets(position, clues, beliefs, count, random);
  let fleets = draw(DRAWS.glance);
  const glimpsed = fleets.weights.length < ENOUGH_FLEETS ? undefined : chancesIn(fleets, position);
  const sure = glimpsed ? open.filter((square) => glimpsed[indexOf(square, rules)]! > CERTAIN) : [];
  if (sure.length < shots) fleets = draw(DRAWS.usual);
  if (fleets.weights.length < ENOUGH_FLEETS) fleets = draw(DRAWS.most);
  const { weights } = fleets;
  const echoesAt = echoesFrom(fleets, position);
  const salvo: Square[] = [];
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
