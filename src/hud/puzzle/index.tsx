import "./puzzle.css";
import type { JSX } from "preact";
import { puzzleIn } from "../../game";
import { readPuzzleLine, t } from "../../messages";
import { markedGridText, puzzleShareText, toFindText } from "../../messages/puzzle";
import type { ActivityPage } from "../activityPage";
import { useHud } from "../context";
import { Button } from "../controls/Button";
import { Share } from "../controls/Share";
import { CommandList } from "../match/CommandList";
import { PuzzleScreen } from "./PuzzleScreen";

export function Page(): JSX.Element | null {
  const view = puzzleIn(useHud().view);
  return view ? <PuzzleScreen key={view.day} view={view} /> : null;
}

export function Buttons(): JSX.Element | null {
  const view = puzzleIn(useHud().view);
  if (!view) return null;
  const { day, today, solved, hint, canUndo, canRedo } = view;
  const { button } = t.puzzle;
  if (solved)
    return (
      <>
        {day < today && <Button sends={{ type: "open", name: "puzzle" }}>{button.today}</Button>}
        <Share text={puzzleShareText(view)} link={`${location.origin}${location.pathname}?puzzle=${day}`} />
      </>
    );
  return (
    <>
      <Button aria-disabled={!canUndo} sends={{ type: "undo" }}>
        {t.button.undo}
      </Button>
      <Button aria-disabled={!canRedo} sends={{ type: "redo" }}>
        {button.redo}
      </Button>
      <Button class={hint && "primary"} sends={{ type: "hint" }}>
        {hint ? button.follow : t.button.hint}
      </Button>
    </>
  );
}

export const sheet: NonNullable<ActivityPage["sheet"]> = (what, view) => {
  const puzzle = puzzleIn(view);
  if (!puzzle || what === "help") return <CommandList commands={t.puzzle.commands} />;
  if (what === "rules") return <p class="prose">{t.puzzle.howTo.steps.map(([, text]) => text).join("\n")}</p>;
  return what === "ships" ? <p class="prose">{toFindText(puzzle)}</p> : <pre>{markedGridText(puzzle)}</pre>;
};

export const readLine: ActivityPage["readLine"] = (line, view) => {
  const puzzle = puzzleIn(view);
  return puzzle && readPuzzleLine(line, puzzle);
};
