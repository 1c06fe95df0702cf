import {
  type Draft,
  type FleetRules,
  idsOf,
  lengthOf,
  marginOf,
  place,
  placeAt,
  remove,
  type ShipId,
  STEPS,
  shipOf,
  shipsIn,
  sunkShips,
} from "../../engine";
import { footprintPicture, HATCH } from "../../platform/canvas/art/marks";
import { addPicture, bake, DEPTH, type Sprite } from "../../platform/canvas/art/picture";
import { shipPicture } from "../../platform/canvas/art/ships";
import { Reticle } from "../../platform/canvas/board/Reticle";
import { Sea } from "../../platform/canvas/board/Sea";
import { type Pose, poseOf, riding } from "../../platform/canvas/board/Ships";
import { Stamps } from "../../platform/canvas/board/Stamps";
import type { Effects } from "../../platform/canvas/Effects";
import {
  type BoardPlan,
  centreOf,
  deviceGrid,
  deviceRect,
  type Grid,
  type Point,
} from "../../platform/layout";
import { type Hand, movableIn, type Pointing, placementInHand } from "../cursor";
import type { ModeView } from "../view";
import { Dock } from "./Dock";
import type { Frame } from "./frame";
import type { Drawing } from "./ViewScene";

type Goal = Pose & { readonly scale: number };

const SPRING_MS = 60;
const LIFTED = 1.08;

/** A board being laid out, the dock beside it, and the ships moving between them. In a battle it draws no board of its own. */
export class PlacementBoard implements Drawing {
  readonly grid: Grid;
  readonly isInBattle: boolean;
  readonly dock: Dock | undefined;
  /** Where a pointer is carrying the ship in hand. Without one, the ship hovers over the cursor. */
  carriedAt: Point | undefined;

  private readonly sea: Sea | undefined;
  private readonly reticle: Reticle | undefined;
  private readonly rules: FleetRules;
  private readonly footprint: { readonly fits: Stamps; readonly clashes: Stamps };
  private readonly ships: readonly { readonly id: ShipId; readonly image: Sprite; readonly shadow: Sprite }[];
  private readonly margin: Stamps;
  private draft: Draft = {};
  private sunk: readonly ShipId[] = [];
  private pointing: Pointing = { square: undefined, hand: undefined, marks: [], armed: undefined };

  constructor(
    private readonly effects: Effects,
    plan: BoardPlan,
    { screen, view: { match } }: Frame,
  ) {
    const { layout, ratio } = screen;
    this.isInBattle = match.phase !== "placement";
    const { rules } = match.waters[this.isInBattle ? 1 : match.active];
    const { scene } = effects;
    const grid = deviceGrid(plan.grid, ratio);
    this.rules = rules;
    this.grid = grid;
    this.sea = this.isInBattle ? undefined : new Sea(scene, grid, rules.land, "sunlit");
    this.sea?.light("action");
    this.reticle = this.isInBattle ? undefined : new Reticle(scene, grid);
    this.dock =
      layout.dock && new Dock(scene, rules.fleet, deviceRect(layout.dock, ratio), grid.cell, screen);
    this.margin = new Stamps(scene, grid, HATCH, DEPTH.bands);
    this.footprint = {
      fits: new Stamps(
        scene,
        grid,
        footprintPicture(this.isInBattle ? "action" : "sonar"),
        this.isInBattle ? DEPTH.bands : DEPTH.marks,
      ),
      clashes: new Stamps(scene, grid, footprintPicture("hit"), DEPTH.marks),
    };
    this.ships = idsOf(rules.fleet).map((id) => ({
      id,
      shadow: addPicture(scene, shipPicture(shipOf(id), "shadow"), grid.cell, grid).setDepth(DEPTH.reticle),
      image: addPicture(scene, shipPicture(shipOf(id), "afloat"), grid.cell, grid),
    }));
  }

  show({ view, pointing, screen }: Frame, before: Frame | undefined): void {
    const draft = movableIn(view.match, pointing);
    for (const { id, squares } of shipsIn(draft)) {
      if (!before || screen.calm || draft[id] === this.draft[id]) continue;
      for (const square of squares) {
        this.effects.later(120, () =>
          this.effects.ring("seaGrid", this.grid.cell, centreOf(this.grid, square), 0.8, 600),
        );
      }
    }
    this.draft = draft;
    this.pointing = pointing;
    this.reticle?.aim(pointing.hand ? undefined : pointing.square, true);

    this.margin.show(marginOf(pointing.hand ? remove(draft, pointing.hand.ship) : draft, this.rules));
    this.drawFootprint(view.mode?.canLay);
    if (this.isInBattle) this.showSunk(idsOf(sunkShips(view.match.waters[1].shots)));
    if (!before) this.tick(0, Infinity);
  }

  /** The ship that waits in the dock at this point. */
  dockedAt(point: Point): Omit<Hand, "direction"> | undefined {
    return this.dock?.shipAt(point, [...this.sunk, ...shipsIn(this.draft).map(({ id }) => id)]);
  }

  tick(time: number, elapsed: number): void {
    this.sea?.move(time, this.effects.quality.allows.ripples);
    this.reticle?.glide(elapsed);
    const share = 1 - Math.exp(-elapsed / SPRING_MS);
    for (const { id, image, shadow } of this.ships) {
      const goal = this.goalOf(id, time);
      const held = id === this.pointing.hand?.ship;
      const toward = (from: number, to: number, rate = share): number => from + (to - from) * rate;
      // A carried ship sticks to the pointer; only its turning and rising are eased.
      const rate = held && this.carriedAt ? 1 : share;
      image.setPosition(toward(image.x, goal.x, rate), toward(image.y, goal.y, rate));
      image.setAngle(toward(image.angle, goal.angle)).setScale(toward(image.scale, goal.scale));
      image.setDepth(held ? DEPTH.hand : DEPTH.ships).setVisible(goal.scale > 0);
      // The hits that a laid ship covers must show through it.
      if (this.isInBattle && !this.sunk.includes(id)) image.setAlpha(this.draft[id] ? 0.75 : 1);
      const drop = this.grid.cell * 0.2;
      shadow
        .setVisible(held)
        .setAlpha(0.4)
        .setPosition(image.x + drop / 2, image.y + drop)
        .setAngle(image.angle);
    }
  }

  private goalOf(ship: ShipId, time: number): Goal {
    const { grid, carriedAt } = this;
    const { hand } = this.pointing;
    const isHeld = hand?.ship === ship;
    if (isHeld && carriedAt) {
      const [columns, rows] = STEPS[hand.direction];
      const reach = ((lengthOf(ship) - 1) / 2 - hand.grip) * grid.cell;
      return {
        x: carriedAt.x + columns * reach,
        y: carriedAt.y + rows * reach,
        angle: rows * 90,
        scale: LIFTED,
      };
    }
    const scale = isHeld ? LIFTED : 1;
    const placement = (isHeld && placementInHand(this.pointing, grid)) || this.draft[ship];
    if (placement) return { ...riding(poseOf(grid, ship, placement), ship, grid.cell, time), scale };
    const docked = this.dock?.placeOf(ship);
    return docked
      ? { ...docked, angle: 0, scale: (scale * docked.cell) / grid.cell }
      : { ...grid, angle: 0, scale: 0 };
  }

  private showSunk(sunk: readonly ShipId[]): void {
    for (const { id, image } of this.ships) {
      if (!sunk.includes(id) || this.sunk.includes(id)) continue;
      image
        .setTexture(bake(this.effects.scene, shipPicture(shipOf(id), "wreck"), this.grid.cell))
        .setAlpha(0.6);
    }
    this.sunk = sunk;
  }

  private drawFootprint(canLay: ModeView["canLay"]): void {
    const { hand, laid } = this.pointing;
    const [ship, placement] = [hand?.ship ?? laid?.id, placementInHand(this.pointing, this.grid) ?? laid];
    const placed = ship && placement && placeAt(ship, placement);
    const squares = placed?.squares ?? [];
    const fits = placed && (canLay?.(placed) ?? place(this.draft, ship, placed, this.rules).ok);
    this.footprint.fits.show(fits ? squares : []);
    this.footprint.clashes.show(fits ? [] : squares);
  }
}
