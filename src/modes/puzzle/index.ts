import { localToday } from "../../platform/date";
import { type Emblem, type Mode, opensDay } from "../mode";
import { PUZZLES } from "./document";
import { entryFor, type PuzzleRecords, streakOf } from "./records";
import { entryText } from "./words/entry";

function progressIn(records: PuzzleRecords): string {
  const today = localToday();
  const { card } = entryText;
  const streak = streakOf(records, today);
  if (entryFor(records.solved, today)) return card.solved(streak);
  if (streak > 0) return card.keepUp(streak);
  return entryFor(records.started, today) ? card.begun : card.fresh;
}

const GRID: Emblem = {
  strokes: [
    ["M0 0h24v24H0zM8 0v24M16 0v24M0 8h24M0 16h24", 0.6],
    ["M4 4h8M20 20h0", 5.5],
  ],
};

export const puzzle: Mode = {
  name: "puzzle",
  words: entryText,
  routes: ["puzzle"],
  verbs: { puzzle: opensDay("puzzle") },
  entry: (store) => ({ place: "title", note: progressIn(store.read(PUZZLES)), emblems: [GRID] }),
  documents: [PUZZLES],
  load: () => import("./view"),
  loadPage: () => import("./page"),
};
