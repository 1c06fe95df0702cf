import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import {
  reachOf,
  SEATS,
  type Seat,
  type Square,
  shipAt,
  shipsAfloat,
  sunkShips,
  unplaced,
} from "../../engine";
import { focusBoard } from "../../platform/browser/focus";
import { classes, Ensign, Panel } from "../../platform/controls";
import { draftIn, launchAimed } from "../cursor";
import { boardCaption, soundingLines, suggestions, watersName } from "../text";
import { boardInPlay, isPlacing, lookOf, scoreIn } from "../view";
import { t } from "../words";
import { CellGrid } from "./CellGrid";
import { useHud } from "./context";

function Caption({ seat }: { readonly seat: Seat }): JSX.Element {
  const { view, layout } = useHud();
  const { screen, match } = view;
  const player = match.players[seat];
  const { shots, rules } = match.waters[seat];
  const afloat = shipsAfloat(shots, rules);
  const board = layout.boards[seat];
  const isBattle = !isPlacing(match);
  const score = seat === 0 && screen === "match" && isBattle ? scoreIn(match) : undefined;
  const colour = (isBattle || match.seating === "two") && lookOf(match, seat);
  return (
    <Panel class={classes("caption", colour, board?.grid.gutter === 0 && "beside")} area={board?.caption}>
      <h2>
        {player.kind === "bot" && <Ensign of={match.enemy?.ensign ?? player.bot} />}
        {boardCaption(match, seat)}
      </h2>
      <b class="score">{score && t.match.score(t.number(score.total))}</b>
      <span>{isBattle && screen !== "debrief" && t.match.afloat(afloat.length)}</span>
      <p id={`roster-${seat}`} class="unseen">
        {[
          t.match.roster(afloat, sunkShips(shots)),
          ...soundingLines(match.waters[seat]).map((line) => `${line}.`),
        ].join(" ")}
      </p>
    </Panel>
  );
}

/** Each board's caption, and the grid that lies over its canvas. */
export function Boards(): JSX.Element {
  const { view, cursor } = useHud();
  const { screen, match } = view;
  const [suggested] = suggestions(match);
  useLayoutEffect(() => {
    if (suggested) cursor.point(suggested);
  }, [cursor, suggested]);
  useLayoutEffect(() => {
    if (document.activeElement?.matches("[role=gridcell]")) focusBoard();
  }, [boardInPlay(match)]);
  const shown = SEATS.filter(
    (seat) => match.phase !== "handOver" && (!isPlacing(match) || match.active === seat),
  );
  return (
    <>
      {shown.map((seat) => (
        <Fragment key={seat}>
          <Caption seat={seat} />
          {/* Where one of two players last stood while placing is a clue to their fleet, so it starts afresh. */}
          {screen !== "attract" && <Grid key={isPlacing(match)} seat={seat} />}
        </Fragment>
      ))}
    </>
  );
}

/** A match's board for keyboards and screen readers. The pointer passes through it to the canvas. */
export function Grid({ seat }: { readonly seat: Seat }): JSX.Element {
  const { app, cursor, view, pointing } = useHud();
  const [visited, setVisited] = useState<Square>("A1");
  const waters = view.match.waters[seat];
  const { rules } = waters;
  const isInPlay = boardInPlay(view.match) === seat;
  const launch = launchAimed(pointing, rules);
  const chosen = launch ? reachOf(launch, waters.shots, rules) : (pointing.laid?.squares ?? pointing.marks);

  function visit(square: Square): void {
    setVisited(square);
    if (isInPlay) cursor.point(square);
  }

  function act(square: Square): void {
    const { match } = app.view();
    const { laid } = cursor.get();
    if (!isInPlay) return;
    cursor.point(square);
    if (match.phase === "placement") {
      const ship = shipAt(draftIn(match), square)?.id ?? unplaced(draftIn(match), rules)[0];
      if (cursor.get().hand) cursor.tryDrop();
      else if (ship) cursor.lift(ship);
    } else if (cursor.get().hand) cursor.drop();
    else if (laid) cursor.lift(laid.id);
    else if (match.canFire || match.result) cursor.choose(square);
    else app.signal({ type: "skip" });
  }

  return (
    <CellGrid
      seat={seat}
      label={watersName(view.match, seat)}
      waters={waters}
      isInPlay={isInPlay}
      current={(isInPlay && pointing.square) || visited}
      chosen={isInPlay ? chosen : []}
      visit={visit}
      act={act}
    />
  );
}
