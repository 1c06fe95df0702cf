import { ROWS } from "../../engine";
import type { Means } from "../../platform/words/person";
import { deductionText } from "./hintText";
import type { PuzzleView } from "./model";
import type { Count, Line, LineState, Mark, Puzzle } from "./rules";
import { t } from "./words";

export interface CountedLine {
  readonly line: Line;
  readonly count: Count;
  readonly state: LineState;
}

export interface PuzzleNote {
  readonly kind: keyof typeof t.puzzle.heading;
  readonly text: string;
}

const SIGNS: Readonly<Record<Mark, string>> = { unknown: ".", water: "~", ship: "#" };

export function clockText(seconds: number): string {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(seconds < 3600 ? 1 : 0)
    .map((part, i) => `${part}`.padStart(i === 0 ? 1 : 2, "0"))
    .join(":");
}

export const sizeText = ({ columns, rows }: Puzzle): string => `${columns}×${rows}`;

/** The rows, then the columns. */
export function countedLines({ puzzle, inspection }: PuzzleView): readonly CountedLine[] {
  const along = (kind: Line["kind"], counts: readonly Count[], states: readonly LineState[]): CountedLine[] =>
    counts.map((count, index) => ({ line: { kind, index }, count, state: states[index] ?? "open" }));
  return [
    ...along("row", puzzle.rowCounts, inspection.rows),
    ...along("column", puzzle.columnCounts, inspection.columns),
  ];
}

function troubleText(view: PuzzleView): string | undefined {
  const [first] = view.inspection.contradictions;
  if (first) return t.puzzle.contradiction[first.kind](first.squares);
  return countedLines(view).flatMap(({ line, count, state }) =>
    count !== undefined && (state === "over" || state === "short") ? t.puzzle[state](line, count) : [],
  )[0];
}

/** The one thing most worth saying about the puzzle now. */
export function puzzleNote(view: PuzzleView, means: Means): PuzzleNote {
  const { solved, hint, day, today, counts, streak, own } = view;
  if (solved) {
    const uncounted = own ? t.ownPuzzle.result : day >= today ? t.puzzle.earlyResult : t.puzzle.pastResult;
    const outlook = counts ? (day >= today ? t.puzzle.comeBack(streak) : "") : uncounted;
    return { kind: "solved", text: `${t.puzzle.result(clockText(solved.seconds), solved.hints)} ${outlook}` };
  }
  if (hint) return { kind: "hint", text: deductionText(hint) };
  const trouble = troubleText(view);
  if (trouble) return { kind: "trouble", text: trouble };
  if (counts && day < today) return { kind: "newDay", text: t.puzzle.newDay };
  if (own && own.solutions !== "one") return { kind: "goal", text: t.ownPuzzle.solutions[own.solutions] };
  const hasShips = view.inspection.found.length > 1;
  return { kind: "goal", text: hasShips ? t.puzzle.tip[means] : `${t.puzzle.goal} ${t.puzzle.means[means]}` };
}

/** It tells nothing of where a ship is. */
export const puzzleShareText = ({
  day,
  puzzle,
  grade,
  seconds,
  solved,
  counts,
  streak,
  today,
}: PuzzleView): string =>
  !grade
    ? t.ownPuzzle.share(sizeText(puzzle), t.puzzle.result(clockText(seconds), solved?.hints ?? 0))
    : t.puzzle.share(
        day,
        puzzle.columns,
        grade,
        clockText(seconds),
        solved?.hints ?? 0,
        counts && day >= today ? streak : 0,
      );

export const toFindText = ({ inspection }: PuzzleView): string =>
  t.puzzle.toFind(inspection.fleet.filter(({ isFound }) => !isFound).map(({ length }) => length));

export function markedGridText({ puzzle: { columns, rowCounts, columnCounts }, marks }: PuzzleView): string {
  const rows = rowCounts.map((count, row) => {
    const signs = marks.slice(row * columns, (row + 1) * columns).map((mark) => SIGNS[mark]);
    return [`${ROWS[row]}`.padStart(2), ...signs, count ?? "?"].join(" ");
  });
  const edge = (labels: readonly (string | number)[]): string => `   ${labels.join(" ")}`;
  return [
    edge(t.columns.slice(0, columns)),
    ...rows,
    edge(columnCounts.map((count) => count ?? "?")),
    "",
    t.puzzle.key,
  ].join("\n");
}
