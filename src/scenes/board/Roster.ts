import type Phaser from "phaser";
import { LENGTHS, type Ship } from "../../engine";
import { middleOf, PALETTE, type Rect, rgb, shelve } from "../../layout";
import { addLabel, addPicture, bake } from "../art/picture";
import { type ShipLook, shipPicture } from "../art/ships";

interface Entry {
  readonly ship: Ship;
  readonly cell: number;
  readonly image: Phaser.GameObjects.Image;
  readonly name: Phaser.GameObjects.Text;
  readonly strike: Phaser.GameObjects.Graphics;
}

/** The five ships of one fleet in small, with the sunk ones struck out. */
export class Roster {
  private readonly entries: readonly Entry[];

  constructor(
    private readonly scene: Phaser.Scene,
    area: Rect,
    textSize: number,
    look: ShipLook,
  ) {
    const nameHeight = textSize * 1.25;
    this.entries = shelve(area, nameHeight, textSize * 2.4).map(({ ship, cell, area: slot }) => {
      const { x, y } = middleOf(slot);
      const at = { x, y: y - nameHeight / 2 };
      const name = addLabel(scene, ship.toUpperCase(), { x, y: y + cell / 2 }, textSize, "quiet", 500);
      if (name.width > slot.width * 0.94) name.setScale((slot.width * 0.94) / name.width);
      const image = addPicture(scene, shipPicture(ship, look), cell, at);
      const length = LENGTHS[ship] * cell;
      const strike = scene.add.graphics({ x: x - length / 2, y: at.y }).setVisible(false);
      strike.fillStyle(rgb("wreck")).fillRect(0, -cell * 0.07, length, cell * 0.14);
      return { ship, cell, image, name, strike };
    });
  }

  show(sunk: readonly Ship[], duration: number): void {
    for (const { ship, cell, image, name, strike } of this.entries) {
      if (strike.visible || !sunk.includes(ship)) continue;
      image.setTexture(bake(this.scene, shipPicture(ship, "wreck"), cell));
      name.setColor(PALETTE.warning);
      strike.setVisible(true);
      if (duration > 0)
        this.scene.tweens.add({ targets: strike.setScale(0, 1), scaleX: 1, duration: duration / 3 });
    }
  }
}
