import type Phaser from "phaser";
import { LENGTHS, type Ship } from "../../engine";
import { arrangeShips, type Colour, middleOf, type Rect, rect, type Slot } from "../../layout";
import { t } from "../../messages";
import { wordsPicture } from "../art/lettering";
import { addBlock, addPicture, type Picture } from "../art/picture";
import { type ShipLook, shipPicture } from "../art/ships";

const namePicture = (ship: Ship, colour: Colour): Picture =>
  wordsPicture(t.canvas.ship(ship), colour, { weight: 500 });

/** The five ships of one fleet in small, with the sunk ones struck out. */
export class Roster {
  private readonly afloat: Map<Slot, readonly Phaser.GameObjects.Image[]>;
  /** One size for all the names: the largest at which each fits. */
  private readonly nameSize: number;

  constructor(
    private readonly scene: Phaser.Scene,
    area: Rect,
    private readonly textSize: number,
    look: ShipLook,
  ) {
    const slots = arrangeShips(area, textSize * 1.25, textSize * 2.4);
    const fits = slots.map(({ ship, area: { width } }) => width / namePicture(ship, "quiet").width);
    this.nameSize = Math.min(textSize, ...fits);
    this.afloat = new Map(slots.map((slot) => [slot, this.draw(slot, look, "quiet")]));
  }

  show(sunk: readonly Ship[], duration: number): void {
    for (const [slot, parts] of this.afloat) {
      if (!sunk.includes(slot.ship)) continue;
      for (const part of parts) part.destroy();
      this.afloat.delete(slot);
      const [{ x, y }] = this.draw(slot, "wreck", "warning");
      const [length, thickness] = [LENGTHS[slot.ship] * slot.cell, slot.cell * 0.14];
      const strike = addBlock(
        this.scene,
        "wreck",
        rect(x - length / 2, y - thickness / 2, length, thickness),
      );
      if (duration > 0)
        this.scene.tweens.add({
          targets: strike,
          scaleX: { from: 0, to: strike.scaleX },
          duration: duration / 3,
        });
    }
  }

  private draw(
    { ship, cell, area }: Slot,
    look: ShipLook,
    colour: Colour,
  ): readonly [Phaser.GameObjects.Image, Phaser.GameObjects.Image] {
    const { scene, textSize } = this;
    const { x, y } = middleOf(area);
    return [
      addPicture(scene, shipPicture(ship, look), cell, { x, y: y - textSize * 0.62 }),
      addPicture(scene, namePicture(ship, colour), this.nameSize, { x, y: y + cell / 2 }),
    ];
  }
}
