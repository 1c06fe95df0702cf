import type { JSX, RenderableProps } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Cursor } from "../../match/cursor";
import { Actions } from "../../match/hud/Actions";
import { Arsenal } from "../../match/hud/Arsenal";
import { Boards } from "../../match/hud/Boards";
import { type DialogName, HudContext } from "../../match/hud/context";
import { Debrief } from "../../match/hud/debrief";
import { LazyEnding } from "../../match/hud/ending/LazyEnding";
import { HandOver, TurnBanner } from "../../match/hud/HandOver";
import { Header } from "../../match/hud/Header";
import { Log } from "../../match/hud/Log";
import { Message, useWarning } from "../../match/hud/Message";
import { PeekQuestion } from "../../match/hud/Peek";
import { newerLinkIn } from "../../match/model";
import { isPlacing } from "../../match/view";
import { ControlsContext, classes, useChannel, useCurrent, useNewScreen } from "../../platform/controls";
import type { LineReader, Query } from "../../platform/input";
import type { Screen } from "../../platform/layout";
import { currentLanguage } from "../../platform/words/catalogue";
import type { ShellApp } from "../app";
import { Attract } from "../attract";
import { useFocusRescue } from "../browser/focusRescue";
import { closeOnBack } from "../browser/history";
import { useKeys } from "../browser/keys";
import { onLanguage } from "../browser/language";
import type { ScreenWatch } from "../browser/screen";
import { DIALOGS } from "../dialogs";
import { Question } from "../dialogs/Question";
import { pageIn } from "../modeLoader";
import { refusalText } from "../refusalText";
import { useChosenBot } from "../title/chosenBot";
import { Title } from "../title/Title";
import type { AppView } from "../view";
import { Bar } from "./Bar";
import { ShellContext, type ShellState } from "./context";
import { Sheet } from "./Sheet";
import { Toast } from "./Toast";

export interface HudProps {
  readonly root: HTMLElement;
  readonly app: ShellApp;
  readonly cursor: Cursor;
  readonly reader: LineReader;
  readonly screens: ScreenWatch;
  /** What was wrong with the page's address, if anything. */
  readonly problem: string;
}

/** Changes when a press aimed at what was there would now land on something else. */
function screenKey({ screen, match, asked }: AppView): string {
  const stage = isPlacing(match) || match.result ? match.phase : "battle";
  const holder = match.seating === "two" && match.active;
  return `${screen} ${asked?.id} ${screen === "match" ? `${match.id} ${stage} ${holder}` : ""}`;
}

/** The root also holds the canvas, so it is not rendered, only dressed. */
function dressRoot(
  root: HTMLElement,
  { mode, debrief, ending, screen, match }: AppView,
  { layout, calm }: Screen,
): void {
  const { form, unit, panels } = layout;
  Object.assign(root.dataset, {
    form,
    screen,
    look: mode?.look ?? "",
    page: screen === "mode" ? mode?.name : "",
  });
  root.className = classes(
    calm && "calm",
    debrief?.isOverview && "overview",
    ending && "ended",
    isPlacing(match) && "placing",
    match.lastShot && "last-shot",
    match.seating === "two" && "two",
  );
  const player = match.result?.kind === "won" ? match.result.winner : match.active;
  if (screen === "match" && match.seating === "two" && match.result?.kind !== "draw")
    root.dataset.player = `${player}`;
  else delete root.dataset.player;
  root.style.setProperty("--unit", `${unit}px`);
  const band = form === "short" ? 0 : panels.status.y + panels.status.height + 3 * unit;
  root.style.setProperty("--band", `${band}px`);
}

/** The controls, a game and the shell each see their own part of the page's state. */
function Providers({ state, children }: RenderableProps<{ readonly state: ShellState }>): JSX.Element {
  const { app, view, warn, showDialog } = state;
  const closeDialog = (): void => showDialog(undefined);
  return (
    <ControlsContext.Provider value={{ send: app.send, unsaved: view.unsaved, warn, closeDialog }}>
      <HudContext.Provider value={state}>
        <ShellContext.Provider value={state}>{children}</ShellContext.Provider>
      </HudContext.Provider>
    </ControlsContext.Provider>
  );
}

/** The page around the canvas, in the order that Tab visits it. */
export function Hud({ root, app, cursor, screens, reader, problem }: HudProps): JSX.Element {
  const view = useCurrent(app.view, app.onView);
  const pointing = useCurrent(cursor.get, cursor.listen);
  const screen = useCurrent(screens.get, screens.listen);
  useCurrent(currentLanguage, onLanguage);
  const [dialog, showDialog] = useState<DialogName>();
  const [sheet, showSheet] = useState<Query["what"]>();
  const [chosenBot, chooseBot] = useChosenBot(view);
  const [warning, warn] = useWarning(app, problem);
  const page = pageIn(view);
  const state: ShellState = {
    app,
    cursor,
    view,
    pointing,
    layout: screen.layout,
    page,
    reader,
    chosenBot,
    chooseBot,
    warn,
    showDialog,
    showSheet,
  };

  useChannel(app.onCommand, () => showSheet(undefined));
  useChannel(app.onRefusal, (refusal) => warn(refusalText(refusal, app.view()), newerLinkIn(refusal)));
  useLayoutEffect(() => showDialog(undefined), [view.screen, view.asked?.id]);
  // Only as a dialog opens: one that is left over from a game would take the place of Forward.
  useLayoutEffect(
    () => (dialog && view.screen === "title" ? closeOnBack(() => showDialog(undefined)) : undefined),
    [dialog !== undefined],
  );
  useLayoutEffect(() => dressRoot(root, view, screen), [root, view, screen]);
  useNewScreen(screenKey(view), view.screen === "match" && view.match.result !== undefined);
  useFocusRescue(view);
  useKeys(state);

  const OpenDialog = dialog === "mode" ? page.ModeDialog : dialog && DIALOGS[dialog];

  const isInGame = (view.screen === "match" || view.screen === "debrief") && !page.hasOwnControls;
  const hasBoards = isInGame || view.attract?.slide === "battle";
  return (
    <Providers state={state}>
      {view.screen === "title" && <Title hasWarning={warning !== undefined} />}
      {hasBoards && <Header />}
      {hasBoards && !view.debrief?.isOverview && (
        <div inert={view.ending !== undefined || view.mode?.coversBoards}>
          <Boards />
        </div>
      )}
      {view.match.phase === "handOver" && <HandOver />}
      {view.match.phase === "changeOfTurn" && <TurnBanner />}
      {page.Page && <page.Page key={view.mode?.name} />}
      {!view.match.rules.oneSided && <LazyEnding />}
      <Debrief />
      {view.match.weapons.length > 0 && !page.hasOwnControls && !isPlacing(view.match) && !view.ending && (
        <Arsenal key={view.match.id} />
      )}
      {isInGame && !view.ending && <Actions />}
      <Bar />
      <Message warning={warning} />
      {(view.screen !== "mode" || page.hasOwnControls) && !view.attract && <Log />}
      {sheet && <Sheet what={sheet} />}
      {view.asked && <Question />}
      {view.match.confirmingPeek && <PeekQuestion />}
      <Toast />
      {view.attract && <Attract {...view.attract} />}
      {OpenDialog && <OpenDialog />}
    </Providers>
  );
}
