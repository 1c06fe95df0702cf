import { type Attempt, accept, refuse } from "./attempt";
import { type Answer, type Chart, shipsAfloat } from "./chart";
import { isPossible, openSquares, wreckCandidates } from "./deduction";
import type { FleetRules } from "./rules";
import { LENGTHS, type Ship } from "./ship";
import { type Square, stepsBetween } from "./square";

/** An answer as it was given: a hit may name its ship, and a sinking may leave it out. */
export interface StatedAnswer {
  readonly kind: "miss" | "hit" | "sunk";
  readonly ship: Ship | undefined;
  /** Where a sinking gives only a length, which two kinds of ship share. */
  readonly length?: number | undefined;
  readonly echo?: number | undefined;
}

/** No open square is that far; or a ship must be nearer; or none fits there. */
export interface EchoRefusal {
  readonly reason: "noSquareAtEcho" | "shipNearerThanEcho" | "noShipAtEcho";
  readonly square: Square;
  readonly echo: number;
  /** The echoes that some fleet could give. */
  readonly possible: readonly number[];
}

export type AnswerRefusal =
  | { readonly reason: "notInFleet" | "sunkAlready"; readonly ship: Ship }
  | { readonly reason: "impossibleHit" | "impossibleMiss" | "noShipSinks"; readonly square: Square }
  | { readonly reason: "shipCannotBeHit" | "tooFewHits"; readonly ship: Ship; readonly square: Square }
  | { readonly reason: "impossibleSinking" | "whichEcho" | "noEchoes" }
  | EchoRefusal
  | { readonly reason: "whichShip"; readonly ships: readonly Ship[] };

const openDistances = (square: Square, chart: Chart, rules: FleetRules): readonly number[] =>
  [...new Set(openSquares(chart, rules).map((open) => stepsBetween(square, open)))].filter(
    (steps) => steps > 0,
  );

const fitsEcho = (echo: number, square: Square, chart: Chart, rules: FleetRules): boolean =>
  isPossible([...chart, { square, answer: { kind: "miss", echo } }], rules);

/** The echoes that some fleet could give to a miss at this square, least first. */
export const possibleEchoes = (square: Square, chart: Chart, rules: FleetRules): readonly number[] =>
  openDistances(square, chart, rules)
    .filter((echo) => fitsEcho(echo, square, chart, rules))
    .toSorted((a, b) => a - b);

function checkEcho(
  echo: number | undefined,
  square: Square,
  chart: Chart,
  rules: FleetRules,
): Attempt<Answer, AnswerRefusal> {
  const isDue = rules.miss === "echo" && shipsAfloat(chart, rules).length > 0;
  if (echo === undefined) return isDue ? refuse({ reason: "whichEcho" }) : accept({ kind: "miss" });
  if (!isDue) return refuse({ reason: "noEchoes" });
  const isOpen = openDistances(square, chart, rules).includes(echo);
  if (isOpen && fitsEcho(echo, square, chart, rules)) return accept({ kind: "miss", echo });
  const possible = possibleEchoes(square, chart, rules);
  const why = possible.every((distance) => distance < echo) ? "shipNearerThanEcho" : "noShipAtEcho";
  return refuse({ reason: isOpen ? why : "noSquareAtEcho", square, echo, possible });
}

/** The answer to record, if some fleet could give the stated one. A hit's ship is checked, but kept only under `reveal=hit`. */
export function checkAnswer(
  { kind, ship, length, echo }: StatedAnswer,
  square: Square,
  chart: Chart,
  rules: FleetRules,
): Attempt<Answer, AnswerRefusal> {
  const after = (answer: Answer): Chart => [...chart, { square, answer }];
  const fits = (answer: Answer): boolean => isPossible(after(answer), rules);
  const afloat = [...new Set(shipsAfloat(chart, rules))];
  if (ship && !rules.fleet.includes(ship)) return refuse({ reason: "notInFleet", ship });
  if (ship && !afloat.includes(ship)) return refuse({ reason: "sunkAlready", ship });

  if (kind !== "sunk") {
    if (!fits({ kind }))
      return refuse({ reason: kind === "hit" ? "impossibleHit" : "impossibleMiss", square });
    if (kind === "miss") return checkEcho(echo, square, chart, rules);
    if (!ship) return accept({ kind });
    if (!fits({ kind: "hit", ship })) return refuse({ reason: "shipCannotBeHit", ship, square });
    return accept(rules.reveal === "hit" ? { kind: "hit", ship } : { kind: "hit" });
  }
  if (ship) {
    if (wreckCandidates(after({ kind, ship }), rules).at(-1)?.length === 0)
      return refuse({ reason: "tooFewHits", ship, square });
    return fits({ kind, ship }) ? accept({ kind, ship }) : refuse({ reason: "impossibleSinking" });
  }
  const ships = afloat.filter((each) => (!length || LENGTHS[each] === length) && fits({ kind, ship: each }));
  if (!ships[0]) return refuse({ reason: "noShipSinks", square });
  return ships.length === 1 ? accept({ kind, ship: ships[0] }) : refuse({ reason: "whichShip", ships });
}
