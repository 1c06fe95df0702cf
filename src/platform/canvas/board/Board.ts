import type Phaser from "phaser";
import { sunkShips, type Variant } from "../../../engine";
import type { Waters } from "../../board/waters";
import { type BoardPlan, deviceGrid, deviceRect, type Grid, type Screen } from "../../layout";
import { TARGET } from "../art/marks";
import { DEPTH } from "../art/picture";
import type { SeaLook } from "../art/water";
import { Echoes } from "./Echoes";
import { Heat } from "./Heat";
import { Marks } from "./Marks";
import { NameTags } from "./NameTags";
import { Reticle } from "./Reticle";
import { Roster } from "./Roster";
import { Sea } from "./Sea";
import { Ships } from "./Ships";
import { Soundings } from "./Soundings";
import { Stamps } from "./Stamps";
import { WeaponPreview } from "./WeaponPreview";

/** One player's waters in battle. It knows no rules: it is told what is there, and animates the difference. */
export class Board {
  readonly grid: Grid;
  readonly sea: Sea;
  readonly reticle: Reticle;
  readonly marks: Marks;
  readonly echoes: Echoes;
  readonly salvo: Stamps;
  readonly preview: WeaponPreview;
  private readonly soundings: Soundings;
  private readonly hulls: Ships;
  private readonly heat: Heat;
  private readonly tags: NameTags;
  private readonly roster: Roster | undefined;

  constructor(
    scene: Phaser.Scene,
    plan: BoardPlan,
    { land, fleet }: Variant,
    { ratio, layout }: Screen,
    look: SeaLook,
  ) {
    this.grid = deviceGrid(plan.grid, ratio);
    this.sea = new Sea(scene, this.grid, land, look);
    this.reticle = new Reticle(scene, this.grid);
    this.echoes = new Echoes(scene, this.grid, ratio, look === "sunlit");
    this.heat = new Heat(scene, this.grid);
    this.hulls = new Ships(scene, this.grid);
    this.marks = new Marks(scene, this.grid);
    this.tags = new NameTags(scene, this.grid, ratio);
    this.salvo = new Stamps(scene, this.grid, TARGET, DEPTH.reticle);
    this.preview = new WeaponPreview(scene, this.grid);
    this.soundings = new Soundings(scene, this.grid, ratio);
    const textSize = (layout.form === "wide" ? 12 : 11) * layout.unit * ratio;
    const shipLook = look === "sunlit" ? "plain" : look === "sonar" ? "echo" : "violetEcho";
    this.roster = plan.roster && new Roster(scene, fleet, deviceRect(plan.roster, ratio), textSize, shipLook);
  }

  show(waters: Waters, duration: number): void {
    this.echoes.show(waters);
    this.heat.show(waters);
    this.hulls.show(waters, duration);
    this.marks.show(waters, duration);
    this.tags.show(waters);
    this.soundings.show(waters, duration);
    this.roster?.show(sunkShips(waters.shots), duration);
  }

  /** The idle motion, at a given moment. */
  move(time: number, rippling: boolean): void {
    this.sea.move(time, rippling);
    this.echoes.paint();
    this.hulls.ride(time);
    this.marks.flicker(time);
  }
}
