import type { Ship, Square } from "../../../engine";
import { plural, SHIP } from "../../../platform/words/en/grammar";
import type { Person } from "../../../platform/words/person";

const steps = (count: number): string => `${count} ${plural(count, "step", "steps")}`;

export const echo = {
  line: (distance: number): string => `Echo ${distance}.`,
  meaning: (square: Square, distance: number, hasHit: boolean): string =>
    `Echo ${distance}: the nearest ${hasHit ? "unhit ship square" : "ship"} is ${steps(distance)} from ${square}.`,
  legend: "Dark water is empty. Each diamond touches a ship.",
  typedLegend: "All nearer water is empty. Steps go across and down, never diagonally.",
  firstSpent: "A dim echo is spent: ship found.",
  aim: "Fire on a diamond, best of all where two cross.",
  heard: ({ name }: Person, ship: Ship, square: Square, distance: number): string =>
    `${name} heard your ${SHIP[ship]} ${steps(distance)} from ${square}.`,
  cleared: (square: Square): string =>
    `No ship can be at ${square}: that water is cleared. Repeat the shot to fire anyway.`,
  howTo:
    "A miss shows a number, its echo: the steps, across plus down, to the nearest ship square not yet hit. Nearer water goes dark, and is empty. The diamond at that distance touches a ship, and goes when you hit on it. A red burst is a hit, a cross a sunk ship.",
  cell: {
    clear: (square: Square): string => `${square}, clear`,
    echo: (distance: number): string => `echo ${distance}`,
    spent: "spent",
    diamonds: (count: number): string => `on ${count} ${plural(count, "diamond", "diamonds")}`,
  },
  key: ["3 echo: steps to the nearest ship", "+ on a diamond", "* on several"],
  spent: "Spent echoes (o):",
  entry: (square: Square, distance: number): string => `${square}=${distance}`,
};
