import { BOTS } from "../../src/bots";
import {
  CLASSIC,
  clash,
  columnOf,
  draftOf,
  pick,
  placementsOn,
  randomFleet,
  rowOf,
  shipsIn,
  squareAt,
  validate,
} from "../../src/engine";

// A style takes a random source and gives a player: a function that hides their next fleet.

const PLACEMENTS = placementsOn(CLASSIC);

/** Draws every ship again until they are legal together. */
function drawFleet(draw) {
  for (;;) {
    const fleet = validate(draftOf(CLASSIC.fleet.map(draw)), CLASSIC);
    if (fleet.ok) return fleet.value;
  }
}

function among(keeps = () => true, isWanted = () => true) {
  const placedShips = Object.fromEntries(CLASSIC.fleet.map((ship) => [ship, PLACEMENTS[ship].filter(keeps)]));
  return (random) => () => {
    for (;;) {
      const fleet = drawFleet((ship) => pick(placedShips[ship], random));
      if (isWanted(shipsIn(fleet))) return fleet;
    }
  };
}

const wholly = (test) =>
  among(({ squares }) => squares.every((square) => test(columnOf(square), rowOf(square))));
const oneOf = (styles) => (random) => pick(styles, random)(random);

const CORNERS = ["A1", "J1", "A10", "J10"];

const isOnRim = ({ squares }) =>
  squares.every((square) => columnOf(square) % 9 === 0 || rowOf(square) % 9 === 0);

/** Fitted so that each square holds a ship as often as in 56,837 fleets counted by C. Liam Brown (cliambrown/battleship-data, MIT). */
const LIKING = [
  [2.169, 1.122, 1.072, 1.01, 1.124, 1.052, 0.991, 1.064, 1.277, 1.795],
  [1.111, 1.169, 1.046, 1.029, 0.947, 0.978, 0.988, 1.033, 1.102, 1.289],
  [1.122, 1.022, 0.953, 0.917, 0.888, 0.848, 0.916, 0.991, 1.014, 1.144],
  [1.03, 1.015, 0.935, 0.873, 0.845, 0.881, 0.936, 0.873, 1.09, 1.001],
  [1.123, 0.973, 0.887, 0.861, 0.906, 0.923, 0.844, 0.93, 0.915, 1.103],
  [1.044, 1.006, 0.885, 0.887, 0.876, 0.921, 0.864, 0.899, 0.924, 1.079],
  [0.984, 1.044, 0.933, 0.889, 0.875, 0.867, 0.898, 0.899, 1.009, 0.974],
  [1.128, 0.98, 0.97, 0.91, 0.904, 0.884, 0.881, 0.976, 1.008, 0.987],
  [1.15, 1.11, 1.024, 1.06, 0.893, 0.979, 0.972, 1.062, 1.021, 1.267],
  [1.818, 1.252, 1.116, 0.966, 1.136, 0.986, 1.008, 0.917, 1.354, 2.153],
];
const likingFor = ({ squares }) =>
  squares.reduce((product, square) => product * LIKING[rowOf(square)][columnOf(square)], 1);
const MOST_LIKING = Math.max(...Object.values(PLACEMENTS).flat().map(likingFor));

const REFERENCE = {
  uniform:
    (random, rules = CLASSIC) =>
    () =>
      randomFleet(random, rules),
  edges: among(isOnRim),
  apart: (random) => () => randomFleet(random, { ...CLASSIC, spacing: "apart" }),
  clustered: among(undefined, (ships) =>
    ships.every((a) => ships.some((b) => a !== b && clash(a, b, "apart"))),
  ),
};

const HABITS = {
  "one half": oneOf([
    wholly((x) => x < 5),
    wholly((x) => x > 4),
    wholly((_, y) => y < 5),
    wholly((_, y) => y > 4),
  ]),
  "one way": oneOf(["across", "down"].map((way) => among(({ direction }) => direction === way))),
  corner: among(
    ({ ship, squares }) => ship !== "destroyer" || squares.some((square) => CORNERS.includes(square)),
  ),
  // None of the Admiral's listed habits describes this one.
  diagonal: oneOf([wholly((x, y) => Math.abs(x - y) <= 3), wholly((x, y) => Math.abs(x + y - 9) <= 3)]),
  /** One layout, with each ship nudged by up to a square and one ship put anywhere. */
  "same layout": (random) => {
    const usual = randomFleet(random, CLASSIC);
    const nudge = () => pick([-1, 0, 0, 1], random);
    return () => {
      const stray = pick(CLASSIC.fleet, random);
      return drawFleet((ship) => {
        const { from, direction } = usual[ship];
        const moved = squareAt(columnOf(from) + nudge(), rowOf(from) + nudge());
        const fits = (square) => PLACEMENTS[ship].find((m) => m.from === square && m.direction === direction);
        return ship === stray ? pick(PLACEMENTS[ship], random) : (fits(moved) ?? fits(from));
      });
    };
  },
};

/** The styles that can hide any variant's fleet. The rest are for the classic one. */
export const GENERAL_STYLES = ["uniform", "admiral"];

export const STYLES = {
  ...REFERENCE,
  ...HABITS,
  /** Never the same style twice running, and a new half, way or layout each time. */
  switching: (random) => {
    const all = Object.values({ ...REFERENCE, ...HABITS });
    let last = null;
    return () => {
      last = pick(
        all.filter((style) => style !== last),
        random,
      );
      return last(random)();
    };
  },
  people: (random) => () => randomFleet(random, CLASSIC, (ship) => likingFor(ship) / MOST_LIKING),
  "two smallest on the rim": among((ship) => !CLASSIC.fleet.slice(-2).includes(ship.ship) || isOnRim(ship)),
  admiral:
    (random, rules = CLASSIC) =>
    () =>
      BOTS.admiral.hide(random, rules),
};
