import { insist } from "./attempt";
import { cached } from "./cache";
import { arrangementFor } from "./deduction";
import { draftOf, type Fleet, validate } from "./fleet";
import { clearOf, type Way, wayOf } from "./footprint";
import { type PlacedShip, placementsOn } from "./placement";
import { pick, type Random } from "./random";
import type { FleetRules } from "./rules";

/** Above 0 and at most 1: how much a placement is favoured. A fleet's chance goes as the product over its ships. */
export type Appeal = (ship: PlacedShip) => number;

type Draw = (ways: readonly Way[]) => Way;

const WHOLE_DRAWS = 600;
const CANDIDATES = 60;
const MOVES_A_SHIP = 25;

const footprintOf = (ways: readonly Way[]): bigint =>
  ways.reduce((bits, { footprint }) => bits | footprint, 0n);

/** Every way for each ship of the fleet to lie. */
const optionsFor = cached(
  ({ columns, rows, land, fleet, spacing }: FleetRules) => `${columns}x${rows} ${land} ${fleet} ${spacing}`,
  (rules) => rules.fleet.map((ship) => placementsOn(rules)[ship].map((place) => wayOf(place, rules.spacing))),
);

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

/** Uniform over all legal fleets, or close to it where they are crowded. The fleet must fit: see `checkVariant`. */
export function randomFleet(random: Random, rules: FleetRules, appeal?: Appeal): Fleet {
  const toWay = (ship: PlacedShip): Way => wayOf(ship, rules.spacing);
  const options = optionsFor(rules);
  const draw: Draw = (ways) => {
    for (;;) {
      const way = pick(ways, random);
      if (!appeal || random() < appeal(way.ship)) return way;
    }
  };
  const anyThatFits = (): readonly Way[] =>
    insist(arrangementFor([], rules))
      .toSorted((a, b) => rules.fleet.indexOf(a.ship) - rules.fleet.indexOf(b.ship))
      .map(toWay);
  const ships =
    drawWhole(options, draw) ??
    shuffle(drawInTurn(options, draw, random) ?? anyThatFits(), options, draw, random);
  return insist(validate(draftOf(ships.map(({ ship }) => ship)), rules));
}
