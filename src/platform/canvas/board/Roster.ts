import type Phaser from "phaser";
import { idsOf, LENGTHS, type Ship, type ShipId } from "../../../engine";
import { arrangeShips, type Colour, type Point, type Rect, rect, type Slot } from "../../layout";
import { t } from "../../words";
import { wordsPicture } from "../art/lettering";
import { addBlock, addPicture, bake, type Picture, type Sprite } from "../art/picture";
import { type ShipLook, shipPicture } from "../art/ships";

const namePicture = (ship: Ship, colour: Colour): Picture =>
  wordsPicture(t.canvas.ship(ship), colour, { weight: 500 });

/** One fleet in small, with the sunk ships struck out. A name turns red when the last of its twins goes. */
export class Roster {
  private readonly slots: readonly Slot[];
  private readonly afloat = new Map<ShipId, Sprite>();
  private readonly names = new Map<Ship, Sprite>();
  /** One size for all the names: the largest at which each fits. */
  private readonly nameSize: number;

  constructor(
    private readonly scene: Phaser.Scene,
    fleet: readonly Ship[],
    area: Rect,
    textSize: number,
    look: ShipLook,
  ) {
    this.slots = arrangeShips(fleet, area, textSize * 1.25, textSize * 2.4);
    const fits = this.slots.map(({ ship, area: { width } }) => width / namePicture(ship, "quiet").width);
    this.nameSize = Math.min(textSize, ...fits);
    for (const { ship, cell, places, foot } of this.slots) {
      for (const place of places)
        this.afloat.set(place.id, addPicture(scene, shipPicture(ship, look), cell, place));
      const under = { x: foot.x, y: foot.y + textSize * 0.625 };
      this.names.set(ship, addPicture(scene, namePicture(ship, "quiet"), this.nameSize, under));
    }
  }

  show(sunk: readonly Ship[], duration: number): void {
    const ids = idsOf(sunk);
    for (const slot of this.slots) {
      const lost = slot.places.filter(({ id }) => ids.includes(id));
      for (const place of lost.filter(({ id }) => this.afloat.has(id))) {
        this.afloat.get(place.id)?.destroy();
        this.afloat.delete(place.id);
        this.strikeOut(slot, place, duration);
      }
      if (lost.length === slot.places.length)
        this.names
          .get(slot.ship)
          ?.setTexture(bake(this.scene, namePicture(slot.ship, "warning"), this.nameSize));
    }
  }

  private strikeOut({ ship, cell }: Slot, at: Point, duration: number): void {
    const { scene } = this;
    const { x, y } = addPicture(scene, shipPicture(ship, "wreck"), cell, at);
    const [length, thickness] = [LENGTHS[ship] * cell, cell * 0.14];
    const strike = addBlock(scene, "wreck", rect(x - length / 2, y - thickness / 2, length, thickness));
    if (duration > 0)
      scene.tweens.add({ targets: strike, scaleX: { from: 0, to: strike.scaleX }, duration: duration / 3 });
  }
}
