import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type App, type Cursor, isLinking, isPlacing, type View } from "../game";
import type { Screen } from "../layout";
import { type Query, refusalText } from "../messages";
import { OpenActivity, pageIn } from "./activities";
import { Attract } from "./attract";
import { useFocusRescue } from "./browser/focus";
import { closeOnBack } from "./browser/history";
import { useKeys } from "./browser/keys";
import { onLanguage, shownLanguage } from "./browser/language";
import type { ScreenWatch } from "./browser/screen";
import { Campaign } from "./campaign/Campaign";
import { Challenge } from "./challenge";
import { type DialogName, HudContext, type HudState } from "./context";
import { classes } from "./controls/Panel";
import { Debrief } from "./debrief";
import { DIALOGS } from "./dialogs";
import { Question } from "./dialogs/Question";
import { LazyEnding } from "./ending/LazyEnding";
import { Connecting } from "./friend/Connecting";
import { useChannel, useCurrent, useNewScreen } from "./hooks";
import { Actions } from "./match/Actions";
import { Arsenal } from "./match/Arsenal";
import { Bar } from "./match/Bar";
import { Boards } from "./match/Boards";
import { HandOver, TurnBanner } from "./match/HandOver";
import { Header } from "./match/Header";
import { Log } from "./match/Log";
import { Message, useWarning } from "./match/Message";
import { PeekQuestion } from "./match/PeekQuestion";
import { Sheet } from "./match/Sheet";
import { Toast } from "./Toast";
import { useChosenBot } from "./title/chosenBot";
import { Title } from "./title/Title";

export interface HudProps {
  readonly root: HTMLElement;
  readonly app: App;
  readonly cursor: Cursor;
  readonly screens: ScreenWatch;
  /** What was wrong with the page's address, if anything. */
  readonly problem: string;
}

/** Changes when a press aimed at what was there would now land on something else. */
function screenKey({ screen, match, asked }: View): string {
  const stage = isPlacing(match) || match.result ? match.phase : "battle";
  const holder = match.mode === "two" && match.active;
  return `${screen} ${asked} ${screen === "match" ? `${match.id} ${stage} ${holder}` : ""}`;
}

/** The root also holds the canvas, so it is not rendered, only dressed. */
function dressRoot(
  root: HTMLElement,
  { activity, debrief, ending, screen, match }: View,
  { layout, calm }: Screen,
): void {
  const { form, unit, panels } = layout;
  Object.assign(root.dataset, { form, screen, activity: activity?.name ?? "" });
  root.className = classes(
    calm && "calm",
    debrief?.isOverview && "overview",
    ending && "ended",
    isPlacing(match) && "placing",
    match.lastShot && screen !== "title" && screen !== "campaign" && "last-shot",
  );
  const player = match.result?.kind === "won" ? match.result.winner : match.active;
  if (screen === "match" && match.mode === "two" && match.result?.kind !== "draw")
    root.dataset.player = `${player}`;
  else delete root.dataset.player;
  root.style.setProperty("--unit", `${unit}px`);
  root.style.setProperty(
    "--band",
    `${form === "short" ? 0 : panels.status.y + panels.status.height + 3 * unit}px`,
  );
}

/** The page around the canvas, in the order that Tab visits it. */
export function Hud({ root, app, cursor, screens, problem }: HudProps): JSX.Element {
  const view = useCurrent(app.view, app.onView);
  const pointing = useCurrent(cursor.get, cursor.listen);
  const screen = useCurrent(screens.get, screens.listen);
  useCurrent(shownLanguage, onLanguage);
  const [dialog, showDialog] = useState<DialogName>();
  const [sheet, showSheet] = useState<Query["what"]>();
  const [chosenBot, chooseBot] = useChosenBot(view);
  const [warning, warn] = useWarning(app, problem);
  const state: HudState = {
    app,
    cursor,
    view,
    pointing,
    layout: screen.layout,
    chosenBot,
    chooseBot,
    warn,
    showDialog,
    showSheet,
  };

  useChannel(app.onCommand, () => showSheet(undefined));
  useChannel(app.onRefusal, (refusal) => warn(refusalText(refusal, app.view())));
  useLayoutEffect(() => showDialog(undefined), [view.screen, view.asked]);
  const isOverTitle = dialog !== undefined && view.screen === "title";
  useLayoutEffect(() => (isOverTitle ? closeOnBack(() => showDialog(undefined)) : undefined), [isOverTitle]);
  useLayoutEffect(() => dressRoot(root, view, screen), [root, view, screen]);
  useNewScreen(screenKey(view), view.screen === "match" && view.match.result !== undefined);
  useFocusRescue(view);
  useKeys(state);

  const OpenDialog =
    (dialog === "newGame" && pageIn(view)?.NewGame) || (dialog && dialog !== "briefing" && DIALOGS[dialog]);
  const isInGame = view.screen === "match" || view.screen === "debrief";
  const hasBoards = isInGame || view.attract?.slide === "battle";
  return (
    <HudContext.Provider value={state}>
      {view.screen === "title" && <Title hasWarning={warning !== undefined} />}
      {hasBoards && <Header />}
      {hasBoards && !view.debrief?.isOverview && (
        <div inert={view.ending !== undefined || (view.challenge?.stage === "hide" && view.challenge.isSent)}>
          <Boards />
        </div>
      )}
      <Campaign isBriefing={dialog === "briefing"} />
      {view.match.phase === "handOver" && <HandOver />}
      {view.match.phase === "changeOfTurn" && <TurnBanner />}
      <OpenActivity />
      {!view.match.rules.alone && <LazyEnding />}
      <Challenge />
      <Debrief />
      {view.screen !== "title" &&
        !view.activity &&
        view.match.weapons.length > 0 &&
        !isPlacing(view.match) &&
        !view.ending && <Arsenal key={view.match.id} />}
      {isInGame && !view.ending && <Actions />}
      <Bar />
      <Message warning={warning} />
      {view.screen !== "campaign" && !view.attract && !view.activity && <Log />}
      {sheet && <Sheet what={sheet} />}
      {view.asked && <Question />}
      {view.match.confirmingPeek && <PeekQuestion />}
      {view.friend && isLinking(view.friend) && <Connecting friend={view.friend} />}
      <Toast />
      {view.attract && <Attract {...view.attract} />}
      {OpenDialog && <OpenDialog />}
    </HudContext.Provider>
  );
}
