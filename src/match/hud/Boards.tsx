import { Fragment, type JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { SEATS, type Seat, shipsAfloat, sunkShips } from "../../engine";
import { focusBoard } from "../../platform/browser/focus";
import { classes, Ensign, Panel } from "../../platform/controls";
import { boardCaption, soundingLines, suggestions } from "../text";
import { boardInPlay, isPlacing } from "../view";
import { t } from "../words";
import { useHud } from "./context";
import { Grid } from "./Grid";
import { scoreIn } from "./score";

function Caption({ seat }: { readonly seat: Seat }): JSX.Element {
  const { view, layout } = useHud();
  const { screen, match } = view;
  const player = match.players[seat];
  const { shots, rules } = match.waters[seat];
  const afloat = shipsAfloat(shots, rules);
  const board = layout.boards[seat];
  const isBattle = !isPlacing(match);
  const score = seat === 0 && screen === "match" && isBattle ? scoreIn(match) : undefined;
  const colour = isBattle && (seat === 1 ? "sonar" : match.seating === "two" && "violet");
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
