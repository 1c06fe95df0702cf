import type { JSX } from "preact";
import { idsOf, LENGTHS, nearestSquare, type PlacedShip, type ShipId, sunkShips } from "../../../../engine";
import { useHud } from "../../../../match/hud/context";
import { focusBoard } from "../../../../platform/browser/focus";
import { Button, classes, Panel } from "../../../../platform/controls";
import { centreOf, dockSlots, dockTextSize, rect } from "../../../../platform/layout";
import { chartOf } from "../../rules/sea";
import { t } from "../../words";
import { seaPanels } from "../layout";
import { usePatrol } from "./context";

/**
 * The enemy's ships for keyboards and screen readers, over the dock on the canvas, which takes the pointer. A `wanted`
 * ship is pointed out, and so is its place.
 */
export function Fleet({ wanted }: { readonly wanted: PlacedShip | undefined }): JSX.Element {
  const { layout, cursor, pointing } = useHud();
  const { sea } = usePatrol().run.shown;
  const { variant } = sea.course;
  const grid = layout.boards[1]?.grid;
  const slots =
    grid && layout.dock ? dockSlots(variant.fleet, layout.dock, dockTextSize(layout), grid.cell) : [];
  const sunk = idsOf(sunkShips(chartOf(sea)));
  const held = pointing.hand?.ship ?? pointing.laid?.id;

  function lift(id: ShipId): void {
    cursor.point(pointing.square ?? nearestSquare(2, 2, variant));
    cursor.lift(id);
    // The board's focus stop follows the cursor only once the page is drawn again.
    requestAnimationFrame(focusBoard);
  }

  return (
    <>
      <Panel class="sea-dock" id="roster-1" area={seaPanels(layout).dockCaption}>
        {t.atSea.dock}
      </Panel>
      {slots.flatMap(({ ship, cell, places }) =>
        places.map(({ id, x, y }) => {
          const [width, isSunk] = [LENGTHS[ship] * cell, sunk.includes(id)];
          const isWanted =
            !held && ship === wanted?.ship && id === places.find((each) => !sunk.includes(each.id))?.id;
          return (
            <Panel
              key={id}
              class={classes("sea-ship", isSunk && "sunk", isWanted && "wanted")}
              area={rect(x - width / 2, y - cell * 0.4, width, cell * 0.8)}
            >
              <Button
                class="unframed"
                aria-label={isSunk ? t.atSea.sunk(ship) : t.atSea.plotShip(ship)}
                aria-pressed={held === id}
                disabled={isSunk}
                onClick={() => lift(id)}
              />
            </Panel>
          );
        }),
      )}
      {grid &&
        wanted?.squares.map((square) => {
          const { x, y } = centreOf(grid, square);
          return (
            <Panel
              class="sea-place"
              area={rect(x - grid.cell / 2, y - grid.cell / 2, grid.cell, grid.cell)}
            />
          );
        })}
    </>
  );
}
