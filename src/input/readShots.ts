import {
  type Answer,
  accept,
  type Chart,
  candidates,
  isPossible,
  refuse,
  type Shot,
  type Spacing,
  type Square,
  shipsAfloat,
  shotAt,
} from "../engine";
import { readAnswer, type StatedAnswer } from "./readAnswer";
import { readSquares } from "./readSquares";
import type { Reading } from "./refusal";
import type { Vocabulary } from "./vocabulary";
import { wordsOf } from "./words";

/** The answer to record, if some fleet could give the stated one. A hit's ship is checked, and not recorded. */
export function checkAnswer(
  { kind, ship }: StatedAnswer,
  square: Square,
  chart: Chart,
  spacing: Spacing,
): Reading<Answer> {
  const after = (answer: Answer): Chart => [...chart, { square, answer }];
  const fits = (answer: Answer): boolean => isPossible(after(answer), spacing);
  if (ship && !shipsAfloat(chart).includes(ship)) return refuse({ reason: "sunkAlready", ship });

  if (kind !== "sunk") {
    if (!fits({ kind }))
      return refuse({ reason: kind === "hit" ? "impossibleHit" : "impossibleMiss", square });
    if (!ship) return accept({ kind });
    const couldLieThere = candidates(after({ kind }), ship).some(
      (placedShip) => placedShip.squares.includes(square) && isPossible(after({ kind }), spacing, placedShip),
    );
    return couldLieThere ? accept({ kind }) : refuse({ reason: "shipCannotBeHit", ship, square });
  }
  if (ship) {
    if (candidates(after({ kind, ship }), ship).length === 0)
      return refuse({ reason: "tooFewHits", ship, square });
    return fits({ kind, ship }) ? accept({ kind, ship }) : refuse({ reason: "impossibleSinking" });
  }
  const ships = shipsAfloat(chart).filter((each) => fits({ kind, ship: each }));
  if (!ships[0]) return refuse({ reason: "noShipSinks", square });
  return ships.length === 1 ? accept({ kind, ship: ships[0] }) : refuse({ reason: "whichShip", ships });
}

/** Reads a shot that is to follow those in the chart: "E5=miss", "F6=hit" or "G6=destroyer". */
export function readShot(text: string, chart: Chart, vocabulary: Vocabulary): Reading<Shot> {
  const [where = "", what, ...extra] = text.split("=");
  if (what === undefined || extra.length > 0) return refuse({ reason: "notAShot" });
  const words = wordsOf(where);
  const squares = words.ok ? readSquares(words.value, vocabulary) : words;
  if (!squares.ok) return squares;
  const [square, another] = squares.value;
  if (another || shotAt(chart, square)) return refuse({ reason: "notANewSquare" });
  const stated = readAnswer(what, square, vocabulary);
  if (!stated.ok) return stated;
  const { kind, ship } = stated.value;
  if (kind !== "sunk")
    return ship ? refuse({ reason: "namedHit", square }) : accept({ square, answer: { kind } });
  return ship ? accept({ square, answer: { kind, ship } }) : refuse({ reason: "shipMissing" });
}
