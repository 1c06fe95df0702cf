import type { JSX } from "preact";
import { entryFor, localToday, type PuzzleRecords, streakOf } from "../../game";
import { t } from "../../messages";
import { useHud } from "../context";
import { ModeCard } from "./ModeCard";

function progressIn(records: PuzzleRecords): string {
  const today = localToday();
  const { card } = t.puzzle;
  const streak = streakOf(records, today);
  if (entryFor(records.solved, today)) return card.solved(streak);
  if (streak > 0) return card.keepUp(streak);
  return entryFor(records.started, today) ? card.begun : card.fresh;
}

export function PuzzleCard(): JSX.Element {
  return (
    <ModeCard
      name={t.puzzle.title}
      note={progressIn(useHud().view.puzzles)}
      sends={{ type: "open", name: "puzzle" }}
    >
      <svg viewBox="-1 -1 26 26" aria-hidden="true">
        <path
          d="M0 0h24v24H0zM8 0v24M16 0v24M0 8h24M0 16h24"
          fill="none"
          stroke="currentColor"
          opacity="0.6"
        />
        <path d="M4 4h8M20 20h0" stroke="currentColor" stroke-width="5.5" stroke-linecap="round" />
      </svg>
    </ModeCard>
  );
}
