import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { squaresOn } from "../../../engine";
import { useHud, useMeans } from "../../../match/hud/context";
import { focusBoard, isTyping } from "../../../platform/browser/focus";
import { shortcutLetter } from "../../../platform/browser/keys";
import { isUsingKeys } from "../../../platform/browser/pressGuard";
import { Panel, useNewScreen, useWindowEvent } from "../../../platform/controls";
import type { PuzzleView } from "../model";
import { markOn } from "../moves";
import { clockText, puzzleNote, sizeText } from "../text";
import { t } from "../words";
import { entryText } from "../words/entry";
import { PuzzleGrid } from "./PuzzleGrid";
import { Tools } from "./Tools";

interface Props {
  readonly view: PuzzleView;
}

function Heading({ view: { day, today, grade, seconds, counts, streak, puzzle } }: Props): JSX.Element {
  return (
    <Panel class="puzzle-heading" area={useHud().layout.panels.status}>
      <h1>{grade ? entryText.title : t.ownPuzzle.title}</h1>
      <b role="timer" aria-label={t.puzzle.time}>
        {clockText(seconds)}
      </b>
      <p>{grade ? t.puzzle[day === today ? "today" : "past"](day, grade) : sizeText(puzzle)}</p>
      <p class={counts ? "streak" : undefined}>
        {counts ? streak > 0 && t.puzzle.streak(streak) : t.puzzle.noStreak}
      </p>
    </Panel>
  );
}

/** Tells a screen reader what the last move changed, however it was made. */
function Changes({ view }: Props): JSX.Element {
  const last = useRef(view);
  const text = useMemo(() => {
    const before = last.current;
    last.current = view;
    const changed = squaresOn(view.puzzle).filter(
      (square) => markOn(view, square) !== markOn(before, square),
    );
    return (["ship", "water", "unknown"] as const)
      .map((mark) => ({ mark, squares: changed.filter((square) => markOn(view, square) === mark) }))
      .flatMap(({ mark, squares }) => (squares.length > 0 ? t.puzzle.changed(squares, mark) : []))
      .join(" ");
  }, [view.marks.join()]);
  return (
    <p class="unseen" aria-live="polite">
      {!view.solved && text}
    </p>
  );
}

export function PuzzleScreen({ view }: Props): JSX.Element {
  const { app, cursor, layout } = useHud();
  const { kind, text } = puzzleNote(view, useMeans());
  useNewScreen(view.solved !== undefined, view.solved !== undefined);
  useLayoutEffect(() => {
    if (isUsingKeys() && !isTyping()) focusBoard();
    return () => cursor.point(undefined);
  }, []);
  useWindowEvent("keydown", (event) => {
    const { ctrlKey, metaKey, shiftKey, target } = event;
    const key = shortcutLetter(event);
    const isBusy =
      (target instanceof HTMLInputElement && target.value !== "") || document.querySelector("dialog[open]");
    if (!(ctrlKey || metaKey) || (key !== "z" && key !== "y") || isBusy) return;
    event.preventDefault();
    app.send({ type: key === "y" || shiftKey ? "redo" : "undo" });
  });

  return (
    <>
      <Heading view={view} />
      <Tools view={view} />
      <PuzzleGrid view={view} />
      <Changes view={view} />
      <Panel
        class={`puzzle-note is-${kind}`}
        area={layout.panels.message}
        role="status"
        variables={{ "--length": text.length }}
      >
        <h2>{t.puzzle.heading[kind]}</h2> <p>{text}</p>
      </Panel>
    </>
  );
}
