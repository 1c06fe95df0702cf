import type Phaser from "phaser";
import { fleetOf, type Ship } from "../../../../engine";
import { addPicture, type Sprite } from "../../../../platform/canvas/art/picture";
import { shipPicture } from "../../../../platform/canvas/art/ships";
import { arrangeShips, type Rect } from "../../../../platform/layout";
import type { Inspection } from "../../rules";
import { BERTH, SINGLE, TICK } from "./art";

/** A puzzle knows its ships by length alone, so all of one length look alike. */
export const shipOfLength = (length: number): Ship => fleetOf([length])[0] ?? "gunboat";

/** The ships to find, longest first, with those found ticked off. */
export class FleetList {
  private readonly entries: readonly { readonly parts: readonly Sprite[]; readonly tick: Sprite }[];

  constructor(scene: Phaser.Scene, lengths: readonly number[], area: Rect, largestCell: number) {
    this.entries = arrangeShips(lengths.map(shipOfLength), area, 0, largestCell)
      .flatMap(({ ship, cell, places }) => places.map((place) => ({ ship, cell, place })))
      .map(({ ship, cell, place }, i) => {
        const length = lengths[i] ?? 0;
        const berths = Array.from({ length }, (_, along) =>
          addPicture(scene, BERTH, cell, { x: place.x + (along - (length - 1) / 2) * cell, y: place.y }),
        );
        const hull = addPicture(scene, length === 1 ? SINGLE : shipPicture(ship, "plain"), cell, place);
        return { parts: [...berths, hull], tick: addPicture(scene, TICK, cell, place) };
      });
  }

  show(fleet: Inspection["fleet"]): void {
    for (const [i, { parts, tick }] of this.entries.entries()) {
      const isFound = fleet[i]?.isFound === true;
      for (const part of parts) part.setAlpha(isFound ? 0.25 : 1);
      tick.setVisible(isFound);
    }
  }
}
