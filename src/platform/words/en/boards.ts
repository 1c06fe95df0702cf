import type { Chart, Ship, Shot } from "../../../engine";
import type { Cell } from "../../board/waters";
import type { Person } from "../person";
import { SHIP, withLengths } from "./grammar";

export function shotText({ square, answer }: Shot): string {
  if (answer.kind === "miss" && answer.echo) return `${square} miss (echo ${answer.echo})`;
  if (answer.kind === "miss" || !answer.ship) return `${square} ${answer.kind}`;
  return `${square} ${answer.kind === "sunk" ? "sank" : "hit"} the ${SHIP[answer.ship]}`;
}

/** The Carrier is A for Aircraft Carrier, since the Cruiser has the C. */
const LETTERS: Readonly<Record<Ship, string>> = {
  carrier: "A",
  battleship: "B",
  cruiser: "C",
  submarine: "S",
  destroyer: "D",
  gunboat: "G",
};

/** The boards, as text and for a screen reader. */
export const boards = {
  board: {
    caption: ({ name, isYou }: Person): string => (isYou ? "Your fleet" : `${name}'s waters`),
    enemy: "Enemy waters",
    cell: ({ square, state, ship }: Cell): string =>
      [square, ship && SHIP[ship], state !== "intact" && (state === "clear" ? "water" : state)]
        .filter(Boolean)
        .join(", "),
    letter: (ship: Ship): string => LETTERS[ship],
    shipKey: (ship: Ship): string => `${LETTERS[ship]} ${SHIP[ship]}`,
    markKey: "o miss  X hit  # sunk",
    landKey: "^ land",
    clearKey: "- clear",
    shots: ({ name }: Person, shots: Chart): string =>
      `${name}: ${shots.map(shotText).join(", ") || "no shots yet"}.`,
    ships: withLengths,
    heat: { miss: "miss", hit: "hit", sunk: "sunk", land: "land" },
  },
};
