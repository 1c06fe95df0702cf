import type Phaser from "phaser";
import { shotAt } from "../../../../engine";
import { explode, launch, splash } from "../../../../match/scenes/effects/shots";
import { wordsPicture } from "../../../../platform/canvas/art/lettering";
import { starPicture } from "../../../../platform/canvas/art/particles";
import { addBlock, addPicture, DEPTH } from "../../../../platform/canvas/art/picture";
import { poseOf } from "../../../../platform/canvas/board/Ships";
import type { Effects } from "../../../../platform/canvas/Effects";
import {
  type Colour,
  centreOf,
  type Grid,
  gridRect,
  middleOf,
  type Point,
} from "../../../../platform/layout";
import type { Entry } from "../../rules/sea";
import { t } from "../../words";
import { addPlot } from "./SeaMarks";

const FLOAT_MS = 1500;
/** In heights of its letters. */
const RISE = 1.3;
/** Between one shell of a wrong plot and the next, as a share of their flight. */
const STAGGER = 0.2;

/** The passing effects of a patrol's moves. `flight` is how long a shell flies, and 0 at instant pace. */
export class Moments {
  constructor(
    private readonly effects: Effects,
    private readonly grid: Grid,
    private readonly gun: Point,
    private readonly calm: boolean,
  ) {}

  /** A held breath: the sea darkens around a plot while its shells fly. The match fires those of a right one. */
  plot({ event, match }: Entry, flight: number): void {
    const { effects, grid, gun } = this;
    const { scene } = effects;
    if (event.kind !== "plot" || this.calm || flight === 0) return;
    const { plot, isRight } = event;
    const fade = (image: Phaser.GameObjects.Image, alpha: number, hold: number): unknown =>
      scene.tweens.add({
        targets: image.setAlpha(0),
        alpha,
        duration: flight * 0.4,
        hold,
        yoyo: true,
        onComplete: () => image.destroy(),
      });
    fade(addBlock(scene, "night", gridRect(grid)), 0.5, flight * 0.5);
    fade(addPlot(scene, grid, plot, false), 1, flight);
    if (isRight) return;
    const open = plot.squares.filter((square) => !shotAt(match.charts[0], square));
    open.forEach((square, i) => {
      // They fall beside the squares, since a wrong plot doesn't show that any one of them is empty.
      const { x, y } = centreOf(grid, square);
      const aside = (i % 2 ? 0.5 : -0.5) * grid.cell;
      const at = plot.direction === "across" ? { x, y: y + aside } : { x: x + aside, y };
      const time = flight * (1 + i * STAGGER);
      launch(effects, grid.cell, gun, at, time);
      effects.later(time, () => splash(effects, grid.cell, at));
    });
  }

  /** Points leap from where they were won, and a mine goes off. */
  outcome({ event, before, after }: Entry, flight: number): void {
    const { effects, grid, calm } = this;
    const { cell } = grid;
    const at =
      event.kind === "plot"
        ? poseOf(grid, event.plot.ship, event.plot)
        : event.kind === "shot"
          ? centreOf(grid, event.square)
          : middleOf(gridRect(grid));
    if (event.kind === "shot" && event.isMine && !calm) explode(effects, cell, at, 1.4);
    if (after.score <= before.score) return;
    const points = `+${t.number(after.score - before.score)}`;
    if (event.kind === "shot") this.float(points, "text", cell * 0.42, at);
    else if (event.kind === "plot") this.float(points, "action", cell * 0.85, at);
    else effects.later(flight * 2, () => this.float(points, "sonar", cell * 0.9, at));
    if (calm || event.kind !== "plot") return;
    effects.ring("action", cell * 2, at, 1.4, 600);
    effects.burst(starPicture("action"), cell, at, 40, {
      speed: { min: cell * 1.5, max: cell * 4.5 },
      gravityY: cell * 3,
      lifespan: { min: 600, max: 1000 },
      scale: { start: 0.9, end: 0.1 },
    });
  }

  /** Return fire comes from beyond the board, so that it gives no ship away. */
  hull(change: number, at: Point, shipLength: number, flight: number): void {
    const { effects, grid, calm } = this;
    const size = Math.max(grid.cell * 0.6, shipLength * 0.16);
    // Over a gauge, which has the route just above it, the number has little room to rise.
    const rise = shipLength > 0 ? RISE : 0.35;
    if (change > 0) {
      this.float(`+${change}`, "sonar", size, at, rise);
      return;
    }
    const from = { x: effects.scene.scale.width + grid.cell, y: grid.y + grid.cell };
    if (!calm && flight > 0) launch(effects, grid.cell * 0.8, from, at, flight);
    effects.later(calm ? 0 : flight, () => {
      if (!calm) explode(effects, Math.max(shipLength * 0.14, grid.cell * 0.6), at);
      this.float(`−${-change}`, "warning", size, at, rise);
    });
  }

  private float(words: string, colour: Colour, size: number, at: Point, rise = RISE): void {
    const { scene } = this.effects;
    const picture = { ...wordsPicture(words, colour, { glow: true, edge: true }), isPassing: true };
    const label = addPicture(scene, picture, size, at);
    const half = label.width / 2;
    label.setDepth(DEPTH.banner).setX(Math.max(half, Math.min(scene.scale.width - half, at.x)));
    const y = Math.max(size * 0.6, at.y - size * rise);
    if (this.calm) label.setY(y);
    else {
      scene.tweens.add({ targets: label.setScale(0.3), scale: 1, duration: 260, ease: "Back.easeOut" });
      scene.tweens.add({ targets: label, y, duration: FLOAT_MS * 0.7, ease: "Cubic.easeOut" });
    }
    scene.tweens.add({
      targets: label,
      alpha: 0,
      delay: FLOAT_MS * 0.7,
      duration: FLOAT_MS * 0.3,
      onComplete: () => label.destroy(),
    });
  }
}
