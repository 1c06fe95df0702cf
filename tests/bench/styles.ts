import { BOTS } from "../../src/bots";
import {
  clash,
  columnOf,
  drawFleet,
  PLACEMENTS,
  pick,
  randomFleet,
  rowOf,
  SHIPS,
  shipsIn,
  squareAt,
} from "../../src/engine";

// A style takes a random source and gives a player: a function that hides their next fleet.

function among(keeps = () => true, isWanted = () => true) {
  const placedShips = Object.fromEntries(SHIPS.map((ship) => [ship, PLACEMENTS[ship].filter(keeps)]));
  return (random) => () => {
    for (;;) {
      const fleet = drawFleet((ship) => pick(placedShips[ship], random), "touch");
      if (isWanted(shipsIn(fleet))) return fleet;
    }
  };
}

const wholly = (test) =>
  among(({ squares }) => squares.every((square) => test(columnOf(square), rowOf(square))));
const oneOf = (styles) => (random) => pick(styles, random)(random);

const CORNERS = ["A1", "J1", "A10", "J10"];

const REFERENCE = {
  uniform: among(),
  edges: wholly((x, y) => x % 9 === 0 || y % 9 === 0),
  apart: (random) => () => randomFleet(random, "apart"),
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
    const usual = randomFleet(random, "touch");
    const nudge = () => pick([-1, 0, 0, 1], random);
    return () => {
      const stray = pick(SHIPS, random);
      return drawFleet((ship) => {
        const { from, direction } = usual[ship];
        const moved = squareAt(columnOf(from) + nudge(), rowOf(from) + nudge());
        const fits = (square) => PLACEMENTS[ship].find((m) => m.from === square && m.direction === direction);
        return ship === stray ? pick(PLACEMENTS[ship], random) : (fits(moved) ?? fits(from));
      }, "touch");
    };
  },
};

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
  admiral: (random) => () => BOTS.admiral.hide(random, "touch"),
};
