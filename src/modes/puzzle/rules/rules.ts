import {
  allowances,
  type Cell,
  countOf,
  JOINS,
  lineThrough,
  markAt,
  type Position,
  range,
  SIDES,
} from "./grid";
import { firstStep, type Rule, stepFor } from "./notes";
import { isPiece } from "./puzzle";
import type { Grade } from "./reasons";

const givenPiece: Rule = ({ puzzle, marks, pieces }) =>
  firstStep(pieces, (around) => {
    const piece = puzzle.givens[around.cell];
    if (!isPiece(piece) || piece === "middle") return undefined;
    const join = JOINS[piece];
    const water = [...around.corners, ...SIDES.filter((side) => side !== join).map((side) => around[side])];
    const ship = join ? [around[join]] : [];
    return stepFor({ kind: "given-piece", at: around.cell, piece }, { ship, water }, marks);
  });

const givenMiddle: Rule = ({ puzzle, marks, pieces }) =>
  firstStep(pieces, ({ cell, left, right, above, below }) => {
    if (puzzle.givens[cell] !== "middle") return undefined;
    const sides = { row: [left, right], column: [above, below] };
    return firstStep(["row", "column"] as const, (lies) => {
      const [ship, water] = [sides[lies], sides[lies === "row" ? "column" : "row"]];
      const isForced =
        water.some((side) => markAt(marks, side) === "water") || countOf("ship", ship, marks) > 0;
      return isForced ? stepFor({ kind: "given-middle", at: cell, lies }, { ship, water }, marks) : undefined;
    });
  });

const lineFull: Rule = ({ marks, lines }) =>
  firstStep(lines, ({ line, cells, count }) =>
    countOf("ship", cells, marks) === count
      ? stepFor({ kind: "line-full", line, count }, { water: cells }, marks)
      : undefined,
  );

const corners: Rule = ({ marks, neighbours }) =>
  firstStep(neighbours, ({ cell, corners: water }) =>
    marks[cell] === "ship" ? stepFor({ kind: "corners", at: cell }, { water }, marks) : undefined,
  );

const lineNeedsRest: Rule = ({ marks, lines }) =>
  firstStep(lines, ({ line, cells, count }) => {
    const needs = count - countOf("ship", cells, marks);
    if (needs !== countOf("unknown", cells, marks)) return undefined;
    return stepFor({ kind: "line-needs-rest", line }, { ship: cells }, marks);
  });

const longestShip: Rule = ({ marks, runs, missing }) =>
  firstStep(runs(), ({ cells, ends, isWhole }) => {
    const { length, 0: at = 0 } = cells;
    if (isWhole || length !== missing()[0]?.length) return undefined;
    return stepFor({ kind: "longest-ship", at, length }, { water: ends }, marks);
  });

const tooLong: Rule = ({ marks, runs, missing }) => {
  const longest = missing()[0]?.length ?? 0;
  const joinedBy = (gap: Cell): number =>
    runs().reduce((length, { cells, ends }) => length + (ends.includes(gap) ? cells.length : 0), 1);
  const water = runs()
    .flatMap(({ ends }) => ends)
    .filter((gap) => markAt(marks, gap) === "unknown" && joinedBy(gap) > longest);
  return stepFor({ kind: "too-long", longest }, { water }, marks);
};

const onlyPlaces: Rule = ({ marks, missing }) =>
  firstStep(missing(), ({ length, ships, places }) => {
    if (places().length !== ships) return undefined;
    const ship = places().flatMap(({ cells }) => cells);
    const water = places().flatMap(({ border }) => border);
    return stepFor({ kind: "only-places", length, ships }, { ship, water }, marks);
  });

const commonTo = (places: readonly Position[], part: "cells" | "border"): readonly Cell[] =>
  places[0]?.[part].filter((cell) => places.every((place) => place[part].includes(cell))) ?? [];

const mustGrow: Rule = ({ marks, runs, missing }) =>
  firstStep(runs(), ({ cells: [at = 0], isWhole }) => {
    if (isWhole) return undefined;
    const through = missing().flatMap(({ places }) => places().filter(({ cells }) => cells.includes(at)));
    return stepFor({ kind: "must-grow", at }, { ship: commonTo(through, "cells") }, marks);
  });

const noShipFits: Rule = ({ marks, missing }) => {
  const isCovered = marks.map((mark) => mark !== "unknown");
  for (const { places } of missing())
    for (const { cells } of places()) for (const cell of cells) isCovered[cell] = true;
  const water = range(marks.length).filter((cell) => !isCovered[cell]);
  return stepFor({ kind: "no-ship-fits" }, { water }, marks);
};

const everyPlace: Rule = ({ marks, missing }) =>
  firstStep(
    missing(),
    ({ length, places }) =>
      stepFor({ kind: "every-place-covers", length }, { ship: commonTo(places(), "cells") }, marks) ??
      stepFor({ kind: "every-place-touches", length }, { water: commonTo(places(), "border") }, marks),
  );

/** A ship square makes water of its corners, which the next line may be unable to spare. */
const starvesLine: Rule = ({ marks, lines, neighbours }) =>
  firstStep(lines, ({ line, cells, count }) => {
    const unknown = cells.filter((cell) => marks[cell] === "unknown");
    const spare = unknown.length + countOf("ship", cells, marks) - count;
    if (spare > 1) return undefined;
    const touched = unknown.flatMap((cell) => neighbours[cell]?.corners ?? []);
    const water = touched.filter((cell) => touched.filter((each) => each === cell).length > spare);
    return stepFor({ kind: "starves-line", line, count }, { water }, marks);
  });

/** The same for a whole ship, which makes water of the squares alongside it. */
const needsRoom: Rule = ({ puzzle, marks, lines, missing }) => {
  const spare = allowances(
    lines,
    ({ cells, count }) => cells.length - countOf("water", cells, marks) - count,
  );
  const leavesRoom = ({ border, line: { kind, index } }: Position): boolean =>
    [index - 1, index + 1].every((beside) => {
      const alongside = border.filter((cell) => lineThrough(cell, kind, puzzle) === beside);
      return alongside.length === 0 || countOf("unknown", alongside, marks) <= spare({ kind, index: beside });
    });
  return firstStep(missing(), ({ length, ships, places }) => {
    if (length === 1) return undefined;
    const roomy = places().filter(leavesRoom);
    const ship = roomy.length === ships ? roomy.flatMap(({ cells }) => cells) : commonTo(roomy, "cells");
    return stepFor({ kind: "needs-room", length }, { ship }, marks);
  });
};

const EASY = [givenPiece, lineFull, corners, givenMiddle, lineNeedsRest, longestShip];
const MEDIUM = [...EASY, tooLong, onlyPlaces, mustGrow, noShipFits];

/**
 * Simplest first. Each takes it that the marks are right and that those before it have nothing to say.
 * They choose the daily puzzles' givens, so a change here changes those puzzles.
 */
export const RULES_UP_TO: Readonly<Record<Grade, readonly Rule[]>> = {
  easy: EASY,
  medium: MEDIUM,
  hard: [...MEDIUM, everyPlace, starvesLine, needsRoom],
};
