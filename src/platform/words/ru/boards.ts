import type { Ship, Shot } from "../../../engine";
import type { Cell } from "../../board/waters";
import type * as english from "../en/boards";
import { answerText, SHIP, sq, withLengths } from "./grammar";

export const shotText = ({ square, answer }: Shot): string =>
  `${sq(square)} ${answerText(answer)}${answer.kind === "miss" && answer.echo ? ` (эхо ${answer.echo})` : ""}`;

/** The cruiser has the К, so «катер» gives its Т. */
const INITIALS: Readonly<Record<Ship, string>> = {
  carrier: "А",
  battleship: "Л",
  cruiser: "К",
  submarine: "П",
  destroyer: "Э",
  gunboat: "Т",
};

const STATES: Readonly<Record<Cell["state"], string>> = {
  unexplored: "не разведано",
  water: "вода",
  clear: "вода",
  land: "суша",
  intact: "",
  miss: "мимо",
  hit: "ранил",
  sunk: "убил",
};

export const boards: typeof english.boards = {
  board: {
    caption: ({ name, isYou }) => (isYou ? "Ваш флот" : `Поле: ${name}`),
    enemy: "Поле противника",
    cell: ({ square, state, ship }) =>
      [sq(square), ship && SHIP[ship].nominative, STATES[state]].filter(Boolean).join(", "),
    letter: (ship) => INITIALS[ship],
    shipKey: (ship) => `${INITIALS[ship]} ${SHIP[ship].nominative}`,
    markKey: "o мимо  X ранил  # убил",
    landKey: "^ суша",
    clearKey: "- пусто",
    shots: ({ name }, shots) => `${name}: ${shots.map(shotText).join(", ") || "выстрелов ещё нет"}.`,
    ships: withLengths,
    heat: { miss: "мимо", hit: "ранил", sunk: "убил", land: "суша" },
  },
};
