import { type Chart, indexOf, SHIPS, SQUARES } from "../engine";
import { CELLS, FIRST_SPOT } from "./placements";

/** A chart, worked into the form that the search needs. */
export interface Position {
  /** By ship, the spots that agree with the chart when the other ships are left out of account. */
  readonly spots: readonly (readonly number[])[];
  /** The squares that a ship must cover. Sinkings come first, since they leave the fewest choices. */
  readonly hits: readonly number[];
}

const NEVER = 1000;

/** The engine's `candidates`, in numbers: this runs on every move of every benchmark game. */
export function positionOf(chart: Chart): Position {
  const firedAt = new Int16Array(SQUARES.length).fill(NEVER);
  const isBarred = new Uint8Array(SQUARES.length);
  const sinkings = SHIPS.map((): number | undefined => undefined);
  const hits: number[] = [];
  chart.forEach(({ square, answer }, turn) => {
    const cell = indexOf(square);
    firedAt[cell] = turn;
    if (answer.kind === "hit") hits.push(cell);
    else isBarred[cell] = 1;
    if (answer.kind === "sunk") {
      sinkings[SHIPS.indexOf(answer.ship)] = cell;
      hits.unshift(cell);
    }
  });

  // A ship sinks with the last shot at its squares, and is afloat if that shot has never come.
  const spots = sinkings.map((sinking, ship) => {
    const due = sinking === undefined ? NEVER : firedAt[sinking]!;
    const agreeing: number[] = [];
    for (let spot = FIRST_SPOT[ship]!; spot < FIRST_SPOT[ship + 1]!; spot++) {
      let last = 0;
      for (const cell of CELLS[spot]!)
        last = Math.max(last, isBarred[cell] && cell !== sinking ? NEVER + 1 : firedAt[cell]!);
      if (last === due) agreeing.push(spot);
    }
    return agreeing;
  });
  return { spots, hits };
}
