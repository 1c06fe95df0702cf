import type Phaser from "phaser";
import { type Launch, pathOf, reachOf } from "../../../engine";
import { originOf } from "../../board/aim";
import type { Waters } from "../../board/waters";
import { centreOf, type Grid } from "../../layout";
import { TARGET } from "../art/marks";
import { addPicture, DEPTH, type Sprite } from "../art/picture";
import { CHEVRON, HEADINGS, REACH, TORPEDO } from "../art/weapons";
import { Stamps } from "./Stamps";

/** The squares that a weapon could reach, while it is aimed and while it is on its way. */
export class WeaponPreview {
  private readonly path: Stamps;
  private readonly bombs: Stamps;
  private readonly arrows: Stamps;
  private readonly torpedo: Sprite;

  constructor(
    scene: Phaser.Scene,
    private readonly grid: Grid,
  ) {
    this.path = new Stamps(scene, grid, REACH, DEPTH.smoke);
    this.bombs = new Stamps(scene, grid, TARGET, DEPTH.reticle);
    this.arrows = new Stamps(scene, grid, CHEVRON, DEPTH.reticle);
    this.torpedo = addPicture(scene, TORPEDO, grid.cell, grid).setDepth(DEPTH.hand).setVisible(false);
  }

  show(launch: Launch | undefined, { shots, rules }: Waters, isAiming: boolean): void {
    const reach = launch ? reachOf(launch, shots, rules) : [];
    const heading = launch?.weapon === "torpedo" ? HEADINGS[launch.edge] : undefined;
    const entry = isAiming && launch?.weapon === "torpedo" ? originOf(launch, rules) : undefined;
    this.path.show(launch ? pathOf(launch, rules) : []);
    this.bombs.show(launch?.weapon === "strike" ? reach : []);
    this.arrows.show(heading === undefined ? [] : reach.filter((square) => square !== entry), heading);
    this.torpedo.setVisible(entry !== undefined).setAngle(heading);
    if (entry) this.torpedo.copyPosition(centreOf(this.grid, entry));
  }
}
