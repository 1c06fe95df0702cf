import type Phaser from "phaser";
import { byWeapon, isCounting, type Launch, pathOf, reachOf, WEAPONS, type Weapon } from "../../../engine";
import { originOf } from "../../board/aim";
import type { Waters } from "../../board/waters";
import type { Grid } from "../../layout";
import { TARGET } from "../art/marks";
import { DEPTH } from "../art/picture";
import { CHEVRON, HEADINGS, REACH, runnerPicture } from "../art/weapons";
import { Stamps } from "./Stamps";

/** The squares that a weapon could reach, while it is aimed and while it is on its way. */
export class WeaponPreview {
  private readonly path: Stamps;
  private readonly bombs: Stamps;
  private readonly arrows: Stamps;
  private readonly runners: Readonly<Record<Weapon, Stamps>>;

  constructor(scene: Phaser.Scene, grid: Grid) {
    this.path = new Stamps(scene, grid, REACH, DEPTH.smoke);
    this.bombs = new Stamps(scene, grid, TARGET, DEPTH.reticle);
    this.arrows = new Stamps(scene, grid, CHEVRON, DEPTH.reticle);
    this.runners = byWeapon((weapon) => new Stamps(scene, grid, runnerPicture(weapon), DEPTH.hand));
  }

  show(launch: Launch | undefined, { shots, rules }: Waters, isAiming: boolean): void {
    const reach = launch ? reachOf(launch, shots, rules) : [];
    const lane = launch && "edge" in launch ? launch : undefined;
    const heading = lane && HEADINGS[lane.edge];
    const entry = isAiming && lane ? originOf(lane, rules) : undefined;
    this.path.show(launch ? pathOf(launch, rules) : []);
    this.bombs.show(launch && !lane && !isCounting(launch.weapon) ? reach : []);
    this.arrows.show(lane ? reach.filter((square) => square !== entry) : [], heading);
    for (const weapon of WEAPONS)
      this.runners[weapon].show(entry && weapon === lane?.weapon ? [entry] : [], heading);
  }
}
