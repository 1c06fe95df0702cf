import { arrange, type Twins } from "./arrange";
import { insist } from "./attempt";
import { cached } from "./cache";
import { anyArrangement } from "./checkVariant";
import { draftOf, type Fleet, validate } from "./fleet";
import { drawFrom, fleetGraph } from "./fleetGraph";
import { clearOf, type Way, wayOf } from "./footprint";
import { type PlacedShip, placementsOn } from "./placement";
import { pick, type Random } from "./random";
import type { FleetRules } from "./rules";
import { columnOf, rowOf, squareAt } from "./square";

/** Above 0 and at most 1: how much a placement is favoured. A fleet's chance goes as the product over its ships. */
export type Appeal = (ship: PlacedShip) => number;

type Draw = (ways: readonly Way[]) => Way;

const WHOLE_DRAWS = 600;
const CANDIDATES = 60;
const MOVES_A_SHIP = 25;
/** About a tenth of a second, once for each variant. */
const COUNTING_STEPS = 750_000;
const SEARCHES = 3;
const STEPS_A_SEARCH = 120_000;

const footprintOf = (ways: readonly Way[]): bigint =>
  ways.reduce((bits, { footprint }) => bits | footprint, 0n);

const keyOf = ({ columns, rows, land, fleet, spacing }: FleetRules): string =>
  `${columns}x${rows} ${land} ${fleet} ${spacing}`;

const twinsOf = (rules: FleetRules): readonly Twins[] =>
  [...new Set(rules.fleet)].map((ship) => ({
    count: rules.fleet.filter((each) => each === ship).length,
    places: placementsOn(rules)[ship],
  }));

/** A graph can be large, so only those of one game's two fleets are kept. */
const graphFor = cached(
  keyOf,
  (rules: FleetRules) => fleetGraph(twinsOf(rules), [], rules.spacing, COUNTING_STEPS),
  2,
);

/** Every way for each ship of the fleet to lie. */
const optionsFor = cached(keyOf, (rules: FleetRules) =>
  rules.fleet.map((ship) => placementsOn(rules)[ship].map((place) => wayOf(place, rules.spacing))),
);

/** A crowded board asks about each placement thousands of times. */
function remembering(appeal: Appeal): Appeal {
  const known = new Map<PlacedShip, number>();
  return (ship) => {
    const weight = known.get(ship) ?? appeal(ship);
    known.set(ship, weight);
    return weight;
  };
}

/** Exactly fair, since a clash redraws every ship. But a crowded fleet hardly ever comes out legal. */
function drawWhole(options: readonly (readonly Way[])[], draw: Draw): readonly Way[] | undefined {
  for (let tries = 0; tries < WHOLE_DRAWS; tries++) {
    const ships = options.map(draw);
    if (ships.every((a, i) => ships.every((b, k) => k >= i || !(a.footprint & b.footprint)))) return ships;
  }
  return undefined;
}

/** Builds several fleets ship by ship, and keeps one in proportion to the choices that it had, which undoes most of the bias. */
function drawInTurn(
  options: readonly (readonly Way[])[],
  draw: Draw,
  random: Random,
): readonly Way[] | undefined {
  let [kept, total]: [readonly Way[] | undefined, number] = [undefined, 0];
  for (let candidate = 0; candidate < CANDIDATES; candidate++) {
    const ships: Way[] = [];
    let weight = 1;
    for (const ways of options) {
      const free = clearOf(footprintOf(ships), ways);
      weight *= free.length;
      if (weight === 0) break;
      ships.push(draw(free));
    }
    total += weight;
    if (random() * total < weight) kept = ships;
  }
  return kept;
}

/** Lifts two ships and drops them anywhere, many times. A fair draw stays fair, and a biased one gets fairer. */
function shuffle(
  start: readonly Way[],
  options: readonly (readonly Way[])[],
  draw: Draw,
  random: Random,
): readonly Way[] {
  let ships = start;
  const indices = [...ships.keys()];
  for (let move = 0; move < MOVES_A_SHIP * ships.length; move++) {
    const [i, k] = [pick(indices, random), pick(indices, random)];
    const taken = footprintOf(ships.filter((_, each) => each !== i && each !== k));
    const [a, b] = [draw(clearOf(taken, options[i] ?? [])), draw(clearOf(taken, options[k] ?? []))];
    if (i === k || !(a.footprint & b.footprint)) ships = ships.with(i, a).with(k, b);
  }
  return ships;
}

/** A search that tries places in a random order, started afresh a few times. Only its shuffle makes this at all fair. */
function arrangeAtRandom(rules: FleetRules, random: Random): readonly PlacedShip[] {
  for (let search = 0; search < SEARCHES; search++) {
    const twins = twinsOf(rules).map(({ count, places }) => ({
      count,
      places: places
        .map((ship) => ({ ship, rank: random() }))
        .toSorted((a, b) => a.rank - b.rank)
        .map(({ ship }) => ship),
    }));
    const found = arrange(twins, [], rules.spacing, { steps: STEPS_A_SEARCH });
    if (found.ok) return found.value;
  }
  return insist(anyArrangement(rules));
}

/** The search fills the top left first, so its fleet is mirrored by chance, where the land allows. */
function mirror(ships: readonly PlacedShip[], rules: FleetRules, random: Random): readonly PlacedShip[] {
  const [flipsColumns, flipsRows] = [random() < 0.5, random() < 0.5];
  const images = ships.flatMap(({ ship, from, direction, squares }) => {
    const last = squares.at(-1) ?? from;
    const corner = squareAt(
      flipsColumns ? rules.columns - 1 - columnOf(last) : columnOf(from),
      flipsRows ? rules.rows - 1 - rowOf(last) : rowOf(from),
    );
    return placementsOn(rules)[ship].filter((each) => each.from === corner && each.direction === direction);
  });
  return images.length === ships.length ? images : ships;
}

/** Uniform over all legal fleets, or near it where they are crowded and too many to count. They must fit: see `checkVariant`. */
export function randomFleet(random: Random, rules: FleetRules, appeal?: Appeal): Fleet {
  const options = optionsFor(rules);
  const weigh: Appeal = appeal ? remembering(appeal) : () => 1;
  const draw: Draw = (ways) => {
    for (;;) {
      const way = pick(ways, random);
      if (!appeal || random() < weigh(way.ship)) return way;
    }
  };
  const inFleetOrder = (ships: readonly PlacedShip[]): readonly Way[] =>
    ships
      .toSorted((a, b) => rules.fleet.indexOf(a.ship) - rules.fleet.indexOf(b.ship))
      .map((ship) => wayOf(ship, rules.spacing));
  function drawCrowded(): readonly Way[] {
    const graph = graphFor(rules);
    if (graph) return inFleetOrder(drawFrom(graph, random, weigh));
    const start =
      drawInTurn(options, draw, random) ??
      inFleetOrder(mirror(arrangeAtRandom(rules, random), rules, random));
    return shuffle(start, options, draw, random);
  }
  const ships = drawWhole(options, draw) ?? drawCrowded();
  return insist(validate(draftOf(ships.map(({ ship }) => ship)), rules));
}
