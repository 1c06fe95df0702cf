import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { unexplored, unplaced } from "../../engine";
import { draftIn, launchAimed } from "../../match/cursor";
import { ActionButtons, OnwardButton } from "../../match/hud/Actions";
import { boardInPlay } from "../../match/view";
import { focusMainButton } from "../../platform/browser/focus";
import { Button, classes, Panel } from "../../platform/controls";
import { t } from "../words";
import { CommandLine } from "./CommandLine";
import { useShell } from "./context";
import { useFold } from "./fold";
import { type TypedLine, useTypedLine } from "./typedLine";

function FireButton({ line }: { readonly line: TypedLine }): JSX.Element {
  const { app, cursor, view, pointing, warn } = useShell();
  const { canFire, rules, waters, shotsDue } = view.match;
  const { square, marks } = pointing;
  const isSalvo = rules.turn === "salvo";
  const isFresh = square && unexplored(waters[boardInPlay(view.match) ?? 0].shots, rules).includes(square);
  const aim = isSalvo ? `${marks.length}/${shotsDue}` : isFresh && t.square(square);
  const launch = launchAimed(pointing, rules);
  const isFull = marks.length === shotsDue;
  useLayoutEffect(() => {
    // From the keyboard, the Enter that fills a salvo leaves the next Enter on Fire.
    if (isFull && document.activeElement?.matches("[role=gridcell]")) focusMainButton();
  }, [isFull]);

  function fire(): void {
    if (line.input.current?.value.trim()) line.submit();
    else if (!canFire) app.signal({ type: "skip" });
    else if (isSalvo) app.send({ type: "fire", squares: marks, isSure: true });
    else if (square) cursor.choose(square);
    else warn(t.match.pickSquare);
  }

  return (
    <Button
      class={classes("primary", (!canFire || (isSalvo && !isFull)) && "dim")}
      aria-label={t.button.fire}
      onClick={fire}
    >
      {launch ? t.launchButton(launch) : aim && canFire ? t.button.fireAt(aim) : t.button.fire}
    </Button>
  );
}

/** The command line, and beside it the one amber button. */
export function Bar(): JSX.Element {
  const { view, layout, page } = useShell();
  const { screen, match, debrief, allowed } = view;
  const line = useTypedLine();
  const isFolded = useFold(line);
  const isMatch = screen === "match";
  // Against another device these two may have to wait, and pressing one says what for.
  const isOver = isMatch && match.phase === "over" && !view.ending && !match.rules.oneSided;
  const hasRematch = debrief && (debrief.isOwn || allowed.includes("rematch"));
  const hasMore = page.BarButtons !== undefined && allowed.includes("ready");
  const isIncomplete = unplaced(draftIn(match), match.waters[match.active].rules).length > 0;
  const hasActions = isMatch && layout.actionsInBar && !view.ending;
  return (
    <Panel
      class={classes(
        "bar",
        (isOver || hasRematch || match.practice || hasMore) && "crowded-bar",
        hasActions && "with-actions",
        isFolded && "folded",
      )}
      area={layout.panels.bar}
      hidden={screen === "attract"}
    >
      <CommandLine line={line} />
      {hasActions && <ActionButtons />}
      {page.BarButtons && <page.BarButtons />}
      {allowed.includes("ready") && (
        <Button class={classes("primary", isIncomplete && "dim")} sends={{ type: "ready" }}>
          {t.button.ready}
        </Button>
      )}
      {(debrief || (match.practice && !isOver)) && allowed.includes("back") && (
        <Button sends={{ type: "back" }}>{t.button.back}</Button>
      )}
      {allowed.includes("fire") && !page.hasOwnControls && <FireButton line={line} />}
      {isMatch && allowed.includes("pause") && (
        <Button class="primary" sends={{ type: match.paused ? "continue" : "pause" }}>
          {match.paused ? t.button.resume : t.button.pause}
        </Button>
      )}
      {isOver && <Button sends={{ type: "debrief" }}>{t.button.debrief}</Button>}
      {(isOver || hasRematch) && <OnwardButton />}
    </Panel>
  );
}
