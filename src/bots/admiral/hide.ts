import {
  drawFleet,
  type Fleet,
  indexOf,
  PLACEMENTS,
  type PlacedShip,
  pick,
  type Random,
  SHIPS,
  type Spacing,
  SQUARES,
} from "../../engine";

/** Steeper would fool a plain shooter more, but be a habit for a learning one to find. */
const SHYNESS = 2.5;

/** How many placements cover each square: roughly, how soon a good shooter looks there. */
const EXPOSURE = SQUARES.map(
  (square) =>
    SHIPS.flatMap((ship) => PLACEMENTS[ship]).filter(({ squares }) => squares.includes(square)).length,
);
const LEAST_EXPOSURE = Math.min(...EXPOSURE);

/** From 0 to 1, and highest where a shooter looks last. */
function appeal({ squares }: PlacedShip): number {
  const exposure = squares.reduce((sum, square) => sum + EXPOSURE[indexOf(square)]!, 0) / squares.length;
  return (LEAST_EXPOSURE / exposure) ** SHYNESS;
}

function draw(placedShips: readonly PlacedShip[], random: Random): PlacedShip {
  for (;;) {
    const placedShip = pick(placedShips, random);
    if (random() < appeal(placedShip)) return placedShip;
  }
}

export const hide = (random: Random, spacing: Spacing): Fleet =>
  drawFleet((ship) => draw(PLACEMENTS[ship], random), spacing);
