import type { Chart, Shot } from "../../engine";
import type { Cell } from "../../game";
import type { Person } from "../person";
import { SHIP, withLength } from "./grammar";

const shotText = ({ square, answer }: Shot): string =>
  `${square} ${answer.kind === "sunk" ? `sank the ${SHIP[answer.ship]}` : answer.kind}`;

/** The boards, as text and for a screen reader. */
export const boards = {
  board: {
    caption: ({ name, isYou }: Person): string => (isYou ? "Your fleet" : `${name}'s waters`),
    enemy: "Enemy waters",
    cell: ({ square, state, ship }: Cell): string =>
      [square, ship && SHIP[ship], state !== "intact" && (state === "clear" ? "water" : state)]
        .filter(Boolean)
        .join(", "),
    /** The Carrier is A for Aircraft Carrier, since the Cruiser has the C. */
    letters: { carrier: "A", battleship: "B", cruiser: "C", submarine: "S", destroyer: "D" },
    /** With the marks after it, no wider than the two boards. */
    shipKey: "A Carrier  B Battleship  C Cruiser  S Submarine\nD Destroyer",
    markKey: "o miss  X hit  # sunk",
    clearKey: "- clear",
    shots: ({ name }: Person, shots: Chart): string =>
      `${name}: ${shots.map(shotText).join(", ") || "no shots yet"}.`,
    ship: withLength,
    heat: { miss: "miss", hit: "hit", sunk: "sunk" },
  },
};
