import type Phaser from "phaser";
import { LENGTHS, type Ship, type ShipId } from "../../engine";
import { wordsPicture } from "../../platform/canvas/art/lettering";
import { panelPicture } from "../../platform/canvas/art/marks";
import { addPicture, type Picture } from "../../platform/canvas/art/picture";
import { shipPicture } from "../../platform/canvas/art/ships";
import {
  contains,
  dockSlots,
  dockTextSize,
  middleOf,
  type Point,
  type Rect,
  type Screen,
  type Slot,
} from "../../platform/layout";
import type { Hand } from "../cursor";
import { t } from "../words";

const namePicture = (ship: Ship): Picture => wordsPicture(t.canvas.docked(ship), "quiet", { weight: 500 });

/** The panel where ships wait to be placed, with each one's name and outline. */
export class Dock {
  private readonly slots: readonly Slot[];

  constructor(
    scene: Phaser.Scene,
    fleet: readonly Ship[],
    readonly area: Rect,
    largestCell: number,
    { layout, ratio }: Screen,
  ) {
    const textSize = dockTextSize(layout) * ratio;
    this.slots = dockSlots(fleet, area, textSize, largestCell);
    const fits = this.slots.map((slot) => (1.05 * slot.area.width) / namePicture(slot.ship).width);
    addPicture(scene, panelPicture(area.width / ratio, area.height / ratio), ratio, middleOf(area));
    for (const { ship, cell, places, foot } of this.slots) {
      for (const place of places) addPicture(scene, shipPicture(ship, "echo"), cell, place).setAlpha(0.14);
      addPicture(scene, namePicture(ship), Math.min(textSize, ...fits), {
        x: foot.x,
        y: foot.y + textSize * 0.6,
      });
    }
  }

  /** Where a ship rests, and the size of its squares there. */
  placeOf(id: ShipId): (Point & { readonly cell: number }) | undefined {
    return this.slots.flatMap(({ places, cell }) =>
      places.filter((place) => place.id === id).map(({ x, y }) => ({ x, y, cell })),
    )[0];
  }

  /** The ship waiting at this point, and which of its squares is there. Twins are small, so the nearest will do. */
  shipAt(point: Point, gone: readonly ShipId[]): Omit<Hand, "direction"> | undefined {
    const slot = this.slots.find(({ area }) => contains(area, point));
    const distance = ({ x, y }: Point): number => Math.hypot(x - point.x, y - point.y);
    const [place] =
      slot?.places.filter(({ id }) => !gone.includes(id)).toSorted((a, b) => distance(a) - distance(b)) ?? [];
    return (
      slot &&
      place && { ship: place.id, grip: Math.floor((point.x - place.x) / slot.cell + LENGTHS[slot.ship] / 2) }
    );
  }
}
