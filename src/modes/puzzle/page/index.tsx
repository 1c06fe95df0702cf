import "./puzzle.css";
import type { JSX } from "preact";
import { type ModePage, useHud } from "../../../match/hud/context";
import { CommandList } from "../../../match/hud/HelpLists";
import { Button, Share } from "../../../platform/controls";
import { STINGERS } from "../../../platform/sound/music";
import { SOUNDS } from "../../../platform/sound/voices";
import { puzzleIn } from "../model";
import { readPuzzleLine } from "../readLine";
import { soundBetween } from "../sounds";
import { markedGridText, puzzleShareText, toFindText } from "../text";
import { t } from "../words";
import { puzzleLayout } from "./layout";
import { PuzzleScreen } from "./PuzzleScreen";
import { PuzzleBoard } from "./scene/PuzzleBoard";

function Page(): JSX.Element | null {
  const view = puzzleIn(useHud().view);
  return view ? <PuzzleScreen key={view.id} view={view} /> : null;
}

function Buttons(): JSX.Element | null {
  const view = puzzleIn(useHud().view);
  if (!view) return null;
  const { id, own, day, today, solved, hint, canUndo, canRedo } = view;
  const { button } = t.puzzle;
  if (solved)
    return (
      <>
        {(own || day < today) && <Button sends={{ type: "open", route: "puzzle" }}>{button.today}</Button>}
        <Share text={puzzleShareText(view)} link={`${location.origin}${location.pathname}?puzzle=${id}`} />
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

const sheet: NonNullable<ModePage["sheet"]> = (what, view) => {
  const puzzle = puzzleIn(view);
  if (!puzzle || what === "help") return <CommandList commands={t.puzzle.commands} />;
  if (what === "rules") return <p class="prose">{t.puzzle.howTo.steps.map(([, text]) => text).join("\n")}</p>;
  return what === "ships" ? <p class="prose">{toFindText(puzzle)}</p> : <pre>{markedGridText(puzzle)}</pre>;
};

const readLine: NonNullable<ModePage["readLine"]> = (line, view) => {
  const puzzle = puzzleIn(view);
  return puzzle && readPuzzleLine(line, puzzle);
};

const draw: NonNullable<ModePage["draw"]> = (effects, { view, screen }) => {
  const [puzzle, [plan]] = [puzzleIn(view), screen.layout.boards];
  return puzzle && plan && new PuzzleBoard(effects, plan, puzzle, screen);
};

const sounds: NonNullable<ModePage["sounds"]> = (before, view) => {
  const [old, now] = [puzzleIn(before), puzzleIn(view)];
  const sound = now && old?.id === now.id ? soundBetween(old, now) : undefined;
  if (sound === "victory") return { music: STINGERS.victory, effects: [] };
  return { music: [], effects: sound ? SOUNDS[sound] : [] };
};

export const page: ModePage = {
  Page,
  BarButtons: Buttons,
  layout: puzzleLayout,
  draw,
  readLine,
  sheet,
  sounds,
};
