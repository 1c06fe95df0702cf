import type { Ship, Shot } from "../../../engine";
import type * as en from "../en/boards";
import { ANSWER, shipName, withLengths } from "./grammar";

export function shotText({ square, answer }: Shot): string {
  if (answer.kind === "miss" && answer.echo) return `${square} ${ANSWER.miss} (Echo ${answer.echo})`;
  if (answer.kind === "miss" || !answer.ship) return `${square} ${ANSWER[answer.kind]}`;
  return `${square} ${shipName(answer.ship)} ${answer.kind === "sunk" ? "versenkt" : "getroffen"}`;
}

/** The Kanonenboot is B for Boot, since the Kreuzer has the K. */
const letterOf = (ship: Ship): string => (ship === "gunboat" ? "B" : shipName(ship).charAt(0));

const STATES = {
  ...ANSWER,
  miss: "Schuss ins Wasser",
  unexplored: "unerforscht",
  water: "Wasser",
  clear: "Wasser",
  land: "Land",
  intact: "",
};

export const boards: typeof en.boards = {
  board: {
    caption: ({ name, isYou }) => (isYou ? "Deine Flotte" : `Flotte: ${name}`),
    enemy: "Feindgewässer",
    cell: ({ square, state, ship }) =>
      [square, ship && shipName(ship), STATES[state]].filter(Boolean).join(", "),
    letter: letterOf,
    shipKey: (ship) => `${letterOf(ship)} ${shipName(ship)}`,
    markKey: "o Wasser  X Treffer  # versenkt",
    landKey: "^ Land",
    clearKey: "- leer",
    shots: ({ name }, shots) => `${name}: ${shots.map(shotText).join(", ") || "noch keine Schüsse"}.`,
    ships: withLengths,
    heat: { miss: "leer", hit: "getr.", sunk: "Wrack", land: "Land" },
  },
};
