import type { Ship, Shot } from "../../../engine";
import type { Cell } from "../../board/waters";
import type { boards as english } from "../en/boards";
import { ANSWER, from, SHIP, withLengths } from "./grammar";

export function shotText({ square, answer }: Shot): string {
  if (answer.kind === "miss" && answer.echo) return `${square} ${ANSWER.miss} (eco ${answer.echo})`;
  if (answer.kind === "miss" || !answer.ship) return `${square} ${ANSWER[answer.kind]}`;
  return `${square} ${SHIP[answer.ship]} ${ANSWER[answer.kind]}`;
}

/** The cañonero is Ñ, since the crucero has the C. */
const LETTERS: Readonly<Record<Ship, string>> = {
  carrier: "P",
  battleship: "A",
  cruiser: "C",
  submarine: "S",
  destroyer: "D",
  gunboat: "Ñ",
};

/** «Agua» is kept for a miss, so water that nobody has fired at is «mar». */
const STATES: Readonly<Record<Cell["state"], string>> = {
  ...ANSWER,
  unexplored: "sin explorar",
  water: "mar",
  clear: "mar",
  land: "tierra",
  intact: "",
};

export const boards: typeof english = {
  board: {
    caption: ({ name, isYou }) => (isYou ? "Tu flota" : `Aguas ${from(name)}`),
    enemy: "Aguas enemigas",
    cell: ({ square, state, ship }) => [square, ship && SHIP[ship], STATES[state]].filter(Boolean).join(", "),
    letter: (ship) => LETTERS[ship],
    shipKey: (ship) => `${LETTERS[ship]} ${SHIP[ship]}`,
    markKey: "o agua  X tocado  # hundido",
    landKey: "^ tierra",
    clearKey: "- descartada",
    shots: ({ name }, shots) => `${name}: ${shots.map(shotText).join(", ") || "aún sin disparos"}.`,
    ships: withLengths,
    heat: { miss: "agua", hit: "toc.", sunk: "hund.", land: "isla" },
  },
};
