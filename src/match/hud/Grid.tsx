import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reachOf, type Seat, type Square, shipAt, unplaced } from "../../engine";
import { draftIn, launchAimed } from "../cursor";
import { watersName } from "../text";
import { boardInPlay } from "../view";
import { CellGrid } from "./CellGrid";
import { useHud } from "./context";

/** A match's board for keyboards and screen readers. The pointer passes through it to the canvas. */
export function Grid({ seat }: { readonly seat: Seat }): JSX.Element {
  const { app, cursor, view, pointing } = useHud();
  const [visited, setVisited] = useState<Square>("A1");
  const waters = view.match.waters[seat];
  const { rules } = waters;
  const isInPlay = boardInPlay(view.match) === seat;
  const launch = launchAimed(pointing, rules);
  const chosen = launch ? reachOf(launch, waters.shots, rules) : pointing.marks;

  function visit(square: Square): void {
    setVisited(square);
    if (isInPlay) cursor.point(square);
  }

  function act(square: Square): void {
    const { match } = app.view();
    if (!isInPlay) return;
    cursor.point(square);
    if (match.phase === "placement") {
      const ship = shipAt(draftIn(match), square)?.id ?? unplaced(draftIn(match), rules)[0];
      if (cursor.get().hand) cursor.drop();
      else if (ship) cursor.lift(ship);
    } else if (match.canFire || match.result) cursor.choose(square);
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
