import {
  type Answer,
  accept,
  type Chart,
  type FleetRules,
  isPossible,
  refuse,
  type Shot,
  type Square,
  shipsAfloat,
  shotAt,
  wreckCandidates,
} from "../engine";
import { readAnswer, type StatedAnswer } from "./readAnswer";
import { readSquares } from "./readSquares";
import type { Reading } from "./refusal";
import type { Context } from "./vocabulary";
import { wordsOf } from "./words";

/** The answer to record, if some fleet could give the stated one. A hit's ship is checked, but kept only under `reveal=hit`. */
export function checkAnswer(
  { kind, ship }: StatedAnswer,
  square: Square,
  chart: Chart,
  rules: FleetRules,
): Reading<Answer> {
  const after = (answer: Answer): Chart => [...chart, { square, answer }];
  const fits = (answer: Answer): boolean => isPossible(after(answer), rules);
  const afloat = [...new Set(shipsAfloat(chart, rules))];
  if (ship && !rules.fleet.includes(ship)) return refuse({ reason: "notInFleet", ship });
  if (ship && !afloat.includes(ship)) return refuse({ reason: "sunkAlready", ship });

  if (kind !== "sunk") {
    if (!fits({ kind }))
      return refuse({ reason: kind === "hit" ? "impossibleHit" : "impossibleMiss", square });
    if (!ship) return accept({ kind });
    if (!fits({ kind: "hit", ship })) return refuse({ reason: "shipCannotBeHit", ship, square });
    return accept(rules.reveal === "hit" ? { kind: "hit", ship } : { kind: "hit" });
  }
  if (ship) {
    if (wreckCandidates(after({ kind, ship }), rules).at(-1)?.length === 0)
      return refuse({ reason: "tooFewHits", ship, square });
    return fits({ kind, ship }) ? accept({ kind, ship }) : refuse({ reason: "impossibleSinking" });
  }
  const ships = afloat.filter((each) => fits({ kind, ship: each }));
  if (!ships[0]) return refuse({ reason: "noShipSinks", square });
  return ships.length === 1 ? accept({ kind, ship: ships[0] }) : refuse({ reason: "whichShip", ships });
}

/** Reads a shot that is to follow those in the chart: "E5=miss", "F6=hit", "F6=hit:destroyer" or "G6=destroyer". */
export function readShot(text: string, chart: Chart, context: Context): Reading<Shot> {
  const [where = "", what, ...extra] = text.split("=");
  if (what === undefined || extra.length > 0) return refuse({ reason: "notAShot" });
  const words = wordsOf(where);
  const squares = words.ok ? readSquares(words.value, context) : words;
  if (!squares.ok) return squares;
  const [square, another] = squares.value;
  if (another || shotAt(chart, square)) return refuse({ reason: "notANewSquare" });
  if (context.variant.land.includes(square)) return refuse({ reason: "land", square });
  const stated = readAnswer(what, square, context);
  if (!stated.ok) return stated;
  const { kind, ship } = stated.value;
  if (ship && !context.variant.fleet.includes(ship)) return refuse({ reason: "notInFleet", ship });
  if (kind === "miss") return accept({ square, answer: { kind } });
  if (kind === "hit") return accept({ square, answer: { kind, ...(ship && { ship }) } });
  return ship ? accept({ square, answer: { kind, ship } }) : refuse({ reason: "shipMissing" });
}
