import { columnOf, rowOf, shotAt } from "../../../../engine";
import type { RunView } from "../../model";
import { MINE } from "../../rules/courses";
import { isOver } from "../../rules/patrol";
import { type Count, chartOf, type Entry, foundIn, type Sea } from "../../rules/sea";

/** After a gap longer than this, as in a hidden tab, the sea is simply drawn as it now stands. */
const MOST_ENTRIES = 10;

export const isSameSea = (before: RunView, after: RunView): boolean =>
  before.id === after.id && before.sea.course.sea === after.sea.course.sea;

/** The lines of the log that were played between two views, and those that the board came to show. */
export function newsBetween(
  before: RunView | undefined,
  after: RunView,
): Readonly<Record<"played" | "shown", readonly Entry[]>> {
  if (!before || !isSameSea(before, after)) return { played: [], shown: [] };
  const added = (old: Sea, { log }: Sea): readonly Entry[] =>
    log.length - old.log.length > MOST_ENTRIES ? [] : log.slice(old.log.length);
  return { played: added(before.sea, after.sea), shown: added(before.shown.sea, after.shown.sea) };
}

/** How the patrol has ended, once the board has shown its last move. */
export const endShown = (run: RunView): "won" | "lost" | undefined =>
  isOver(run) && run.shown.sea.log.length === run.sea.log.length
    ? run.stage === "won"
      ? "won"
      : "lost"
    : undefined;

/** From 0 to 1. */
export const damageIn = ({ shown, mostHull }: RunView): number =>
  Math.max(0, 1 - shown.tally.hull / mostHull);

/** A flagship announces itself until the first move in its sea. */
export const flagshipEntering = ({ sea, stage }: RunView): number | undefined =>
  stage === "sea" && sea.log.every(({ event }) => event.kind === "listen") ? sea.course.flagship : undefined;

/** The latest count of each row, column and wrong plot, less what has been found there since. */
export function countsLeft(sea: Sea): readonly Count[] {
  const mines = foundIn(sea).flatMap(({ ship, from }) => (ship === MINE ? from : []));
  const latest = new Map<string, Count>();
  for (const taken of sea.log.flatMap(({ counts }) => counts)) {
    const { of, square, squares, count } = taken;
    const found = squares.filter(
      (each) => mines.includes(each) || (shotAt(chartOf(sea), each)?.answer.kind ?? "miss") !== "miss",
    );
    const line = { row: rowOf(square), column: columnOf(square), plot: squares }[of];
    latest.set(`${of} ${line}`, { ...taken, count: count - found.length });
  }
  return [...latest.values()];
}
