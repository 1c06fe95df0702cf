import Phaser from "phaser";
import { IDLE_RATES } from "../../platform/canvas/FrameLoop";
import type { Quality } from "../../platform/canvas/Quality";
import { showsBoards, type View } from "../view";
import { type Frame, frameOf, type Wiring } from "./frame";

/** Whatever a scene has put on screen for one game at one size. */
export interface Drawing {
  /** Animates from `before` to `frame`, or draws `frame` cold if nothing came before. */
  show?(frame: Frame, before: Frame | undefined): void;
  tick(time: number, elapsed: number): void;
  /** What it shows of a view, to be compared with `===`. A change to the rest, such as a clock, leaves it resting. */
  partShown?(view: View): unknown;
  /** How often it is drawn while it waits for the player. Unless it says, as often as a board. */
  readonly idleRate?: number;
}

/** The scenes start afresh whenever this changes. */
function stageOf({ view }: Frame): string {
  const { match, mode, ending } = view;
  if (showsBoards(view)) return `${match.id} ${match.phase === "handOver"}`;
  return ending?.outcome ?? (mode?.board ? `${mode.name} ${mode.board.id}` : (mode?.seascape ?? ""));
}

/**
 * A scene that follows the view. It looks once a frame, so it never misses the latest state, and a new
 * game or a new layout simply starts it afresh. It never chooses a phase.
 */
export abstract class ViewScene<S extends Drawing> extends Phaser.Scene {
  protected drawing: S | undefined;
  private shown: Frame | undefined;

  constructor(
    key: string,
    protected readonly wiring: Wiring,
    protected readonly quality: Quality,
  ) {
    super({ key, active: true });
  }

  /** Gives nothing if this scene has no part in the frame. */
  protected abstract build(frame: Frame): S | undefined;

  get idleRate(): number {
    return this.drawing ? (this.drawing.idleRate ?? IDLE_RATES.board) : IDLE_RATES.still;
  }

  /** Whether the view has changed in a way that this scene would show. */
  isBehind(): boolean {
    const { shown, drawing } = this;
    const frame = frameOf(this.wiring);
    const partOf = ({ view }: Frame): unknown => drawing && (drawing.partShown?.(view) ?? view);
    return !shown || stageOf(shown) !== stageOf(frame) || partOf(shown) !== partOf(frame);
  }

  clear(): void {
    this.tweens.killAll();
    for (const child of [...this.children.list]) child.destroy();
    this.cameras.main.setScroll(0, 0);
    this.drawing = undefined;
    this.shown = undefined;
  }

  /** Catches up with the view first, since input can arrive between frames. */
  protected current(): S | undefined {
    const frame = frameOf(this.wiring);
    const { shown } = this;
    if (shown?.screen !== frame.screen || stageOf(shown) !== stageOf(frame)) {
      this.clear();
      this.drawing = this.build(frame);
      this.drawing?.show?.(frame, undefined);
    } else if (shown.view !== frame.view || shown.pointing !== frame.pointing) {
      this.drawing?.show?.(frame, shown);
    }
    this.shown = frame;
    return this.drawing;
  }

  override update(time: number, elapsed: number): void {
    // Calm holds the idle motion at one moment, and makes every glide instant.
    if (this.wiring.screen().calm) this.current()?.tick(0, Infinity);
    else this.current()?.tick(time, elapsed);
  }
}
