import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, classes } from "../../../platform/controls";
import { addDays, weekdayOf } from "../../../platform/date";
import type { PuzzleView } from "../model";
import { type Day, entryFor, isPuzzleOut } from "../records";
import { t } from "../words";

const firstOfMonth = (day: Day): Day => `${day.slice(0, 8)}01`;

interface Props {
  readonly view: PuzzleView;
  readonly onChoose: () => void;
}

/** A month of puzzles to choose from. Weeks start on Monday, with the smallest puzzle. */
export function Calendar({ view, onChoose }: Props): JSX.Element {
  const { records, today } = view;
  const words = t.puzzle.calendar;
  const [first, setFirst] = useState(firstOfMonth(view.day));
  const next = firstOfMonth(addDays(first, 31));
  const blanks = (weekdayOf(first) + 6) % 7;
  // Always six weeks, so that the arrows stay under the finger.
  const days = Array.from({ length: 42 }, (_, i) => addDays(first, i - blanks));
  const stateOf = (day: Day): keyof typeof words.day =>
    entryFor(records.solved, day) ? "solved" : entryFor(records.started, day) ? "begun" : "fresh";

  return (
    <>
      <div class="puzzle-month">
        <Button aria-label={words.earlier} onClick={() => setFirst(firstOfMonth(addDays(first, -1)))}>
          {"<"}
        </Button>
        <h3 aria-live="polite">{words.month(first)}</h3>
        <Button
          aria-label={words.later}
          aria-disabled={next > today}
          onClick={() => next <= today && setFirst(next)}
        >
          {">"}
        </Button>
      </div>
      <div class="puzzle-days">
        {days.slice(0, 7).map((day) => (
          <span aria-hidden="true">{words.weekday(day)}</span>
        ))}
        {days.map((day) =>
          day < first || day >= next ? (
            <span />
          ) : (
            <Button
              class={classes(stateOf(day), day === today && "today")}
              aria-label={words.day[stateOf(day)](day)}
              aria-current={day === today && "date"}
              disabled={!isPuzzleOut(records, day, today)}
              onClick={onChoose}
              sends={{ type: "open", route: "puzzle", detail: day }}
            >
              {Number(day.slice(8))}
            </Button>
          ),
        )}
      </div>
      <p>{words.note(records.solved.length)}</p>
    </>
  );
}
