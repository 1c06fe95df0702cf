import type Phaser from "phaser";
import {
  byShip,
  type Draft,
  LENGTHS,
  marginOf,
  place,
  remove,
  SHIPS,
  type Ship,
  type Spacing,
  STEPS,
  squaresOf,
} from "../engine";
import { draftIn, type Hand, type Pointing, placementInHand } from "../game";
import {
  arrangeShips,
  type BoardPlan,
  centreOf,
  contains,
  type Grid,
  middleOf,
  type Point,
  type Rect,
  type Slot,
} from "../layout";
import { t } from "../messages";
import { wordsPicture } from "./art/lettering";
import { footprintPicture, HATCH, panelPicture } from "./art/marks";
import { addPicture } from "./art/picture";
import { shipPicture } from "./art/ships";
import { DEPTH } from "./board/depth";
import { type Pose, poseOf, riding } from "./board/pose";
import { Reticle } from "./board/Reticle";
import { Sea } from "./board/Sea";
import { Stamps } from "./board/Stamps";
import type { Effects } from "./effects/Effects";
import { deviceGrid, deviceRect, type Frame } from "./frame";
import type { Drawing } from "./ViewScene";

type Image = Phaser.GameObjects.Image;
type Goal = Pose & { readonly scale: number };

const SPRING_MS = 60;
const LIFTED = 1.08;

/** A board being laid out, the dock beside it, and the five ships moving between them. */
export class PlacementBoard implements Drawing {
  readonly grid: Grid;
  readonly dock: Rect | undefined;
  /** Where a pointer is carrying the ship in hand. Without one, the ship hovers over the cursor. */
  carriedAt: Point | undefined;

  private readonly sea: Sea;
  private readonly reticle: Reticle;
  private readonly slots: readonly Slot[];
  private readonly nameHeight: number;
  private readonly footprint: { readonly fits: Stamps; readonly clashes: Stamps };
  private readonly ships: Readonly<Record<Ship, Image>>;
  private readonly shadows: Readonly<Record<Ship, Image>>;
  private readonly margin: Stamps;
  private draft: Draft = {};
  private pointing: Pointing = { square: undefined, hand: undefined, marks: [] };

  constructor(
    private readonly effects: Effects,
    plan: BoardPlan,
    { screen: { layout, ratio } }: Frame,
  ) {
    const { scene } = effects;
    const grid = deviceGrid(plan.grid, ratio);
    const textSize = (layout.form === "wide" ? 14 : 11) * layout.unit * ratio;
    this.grid = grid;
    this.sea = new Sea(scene, grid, "sunlit");
    this.sea.light("action");
    this.reticle = new Reticle(scene, grid);
    this.nameHeight = textSize * 1.5;
    this.dock = layout.dock && deviceRect(layout.dock, ratio);
    this.slots = this.dock ? arrangeShips(this.dock, this.nameHeight, grid.cell) : [];
    this.drawDock(scene, textSize, ratio);
    this.margin = new Stamps(scene, grid, HATCH, DEPTH.bands);
    this.footprint = {
      fits: new Stamps(scene, grid, footprintPicture("sonar"), DEPTH.marks),
      clashes: new Stamps(scene, grid, footprintPicture("hit"), DEPTH.marks),
    };
    this.shadows = byShip((ship) =>
      addPicture(scene, shipPicture(ship, "shadow"), grid.cell, grid).setDepth(DEPTH.reticle),
    );
    this.ships = byShip((ship) => addPicture(scene, shipPicture(ship, "afloat"), grid.cell, grid));
  }

  /** The ship waiting in the dock at this point, and which of its squares is there. */
  dockedAt(point: Point): Omit<Hand, "direction"> | undefined {
    const slot = this.slots.find(({ ship, area }) => !this.draft[ship] && contains(area, point));
    if (!slot) return undefined;
    return {
      ship: slot.ship,
      grip: Math.floor((point.x - middleOf(slot.area).x) / slot.cell + LENGTHS[slot.ship] / 2),
    };
  }

  show({ view, pointing, screen }: Frame, before: Frame | undefined): void {
    const draft = draftIn(view.match);
    for (const ship of SHIPS) {
      const placement = draft[ship];
      if (!before || screen.calm || !placement || placement === this.draft[ship]) continue;
      for (const square of squaresOf(ship, placement)) {
        this.effects.later(120, () =>
          this.effects.ring("seaGrid", this.grid.cell, centreOf(this.grid, square), 0.8, 600),
        );
      }
    }
    this.draft = draft;
    this.pointing = pointing;
    this.reticle.aim(pointing.hand ? undefined : pointing.square, true);
    const { spacing } = view.match.rules;
    this.margin.show(marginOf(pointing.hand ? remove(draft, pointing.hand.ship) : draft, spacing));
    this.drawFootprint(spacing);
    if (!before) this.tick(0, Infinity);
  }

  tick(time: number, elapsed: number): void {
    this.sea.move(time, this.effects.quality.allows.ripples);
    this.reticle.glide(elapsed);
    const share = 1 - Math.exp(-elapsed / SPRING_MS);
    for (const ship of SHIPS) {
      const [image, goal] = [this.ships[ship], this.goalOf(ship, time)];
      const held = ship === this.pointing.hand?.ship;
      const toward = (from: number, to: number, rate = share): number => from + (to - from) * rate;
      // A carried ship sticks to the pointer; only its turning and rising are eased.
      const rate = held && this.carriedAt ? 1 : share;
      image.setPosition(toward(image.x, goal.x, rate), toward(image.y, goal.y, rate));
      image.setAngle(toward(image.angle, goal.angle)).setScale(toward(image.scale, goal.scale));
      image.setDepth(held ? DEPTH.hand : DEPTH.ships).setVisible(goal.scale > 0);
      const drop = this.grid.cell * 0.2;
      this.shadows[ship]
        .setVisible(held)
        .setAlpha(0.4)
        .setPosition(image.x + drop / 2, image.y + drop)
        .setAngle(image.angle);
    }
  }

  private goalOf(ship: Ship, time: number): Goal {
    const { grid, carriedAt } = this;
    const { hand } = this.pointing;
    const isHeld = hand?.ship === ship;
    if (isHeld && carriedAt) {
      const [columns, rows] = STEPS[hand.direction];
      const reach = ((LENGTHS[ship] - 1) / 2 - hand.grip) * grid.cell;
      return {
        x: carriedAt.x + columns * reach,
        y: carriedAt.y + rows * reach,
        angle: rows * 90,
        scale: LIFTED,
      };
    }
    const scale = isHeld ? LIFTED : 1;
    const placement = (isHeld && placementInHand(this.pointing)) || this.draft[ship];
    if (placement) return { ...riding(poseOf(grid, ship, placement), ship, grid.cell, time), scale };
    const slot = this.slots.find((each) => each.ship === ship);
    return slot
      ? { ...this.restingPlace(slot), angle: 0, scale: (scale * slot.cell) / grid.cell }
      : { ...grid, angle: 0, scale: 0 };
  }

  private restingPlace({ area }: Slot): Point {
    const { x, y } = middleOf(area);
    return { x, y: y - this.nameHeight / 2 };
  }

  private drawDock(scene: Phaser.Scene, textSize: number, ratio: number): void {
    if (!this.dock) return;
    addPicture(
      scene,
      panelPicture(this.dock.width / ratio, this.dock.height / ratio),
      ratio,
      middleOf(this.dock),
    );
    for (const slot of this.slots) {
      const at = this.restingPlace(slot);
      addPicture(scene, shipPicture(slot.ship, "echo"), slot.cell, at).setAlpha(0.14);
      const name = t.canvas.docked(slot.ship);
      const under = { x: at.x, y: at.y + (slot.cell + this.nameHeight * 0.8) / 2 };
      addPicture(scene, wordsPicture(name, "quiet", { weight: 500 }), textSize, under);
    }
  }

  private drawFootprint(spacing: Spacing): void {
    const [ship, placement] = [this.pointing.hand?.ship, placementInHand(this.pointing)];
    const squares = ship && placement ? squaresOf(ship, placement) : [];
    const fits = ship && placement && place(this.draft, ship, placement, spacing).ok;
    this.footprint.fits.show(fits ? squares : []);
    this.footprint.clashes.show(fits ? [] : squares);
  }
}
