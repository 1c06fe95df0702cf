/** Frames a second once nothing moves but the scenery. */
export const IDLE_RATES = { still: 0, board: 15, seascape: 30 } as const;

/** Every frame is drawn for this long after an input. */
const AFTER_INPUT_MS = 2000;
/** Sparks outlive the animation that threw them, and where the scenery stops, the last must have gone first. */
const AFTER_ANIMATION_MS = { idle: 400, still: 1500 };
/** How long the scenery takes to slow to a stop. */
const SETTLING_MS = 800;
const FRAME_MS = 1000 / 60;
/** After a gap, the scenery goes on from where it stood. */
const LONGEST_STEP_MS = 120;

/** What is drawn, and what it needs of the frames to come. */
export interface Painter {
  /** `time` and `elapsed` are on the scenery's clock, which stops during a rest. `gap` is the real time since the last frame, unless the loop chose to wait. */
  draw(time: number, elapsed: number, gap: number | undefined): void;
  isAnimating(): boolean;
  /** With reduced motion, the scenery never moves. */
  isCalm(): boolean;
  idleRate(): number;
}

/** Draws every frame while something happens, fewer while the game waits, and none while it is still. */
export class FrameLoop {
  private time = performance.now();
  private lastFrame = this.time;
  private busyUntil = 0;
  private isRequested = false;
  private hasWaited = true;
  private isStopped = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly painter: Painter) {}

  /** Call it whenever something may have changed. The next frame is then drawn. */
  readonly wake = (): void => {
    this.busyUntil = performance.now() + AFTER_INPUT_MS;
    this.request();
  };

  stop(): void {
    this.isStopped = true;
  }

  private readonly request = (): void => {
    clearTimeout(this.timer);
    if (this.isRequested) return;
    this.isRequested = true;
    requestAnimationFrame((now) => {
      this.isRequested = false;
      if (!this.isStopped) this.draw(now);
      if (!this.isStopped) this.planNext(now);
    });
  };

  /** From 1 down to 0, as scenery that may rest settles. */
  private speedAt(now: number): number {
    if (this.painter.idleRate() > 0) return 1;
    return Math.max(0, 1 - Math.max(0, now - this.busyUntil) / SETTLING_MS);
  }

  private draw(now: number): void {
    const gap = Math.max(0, now - this.lastFrame);
    const elapsed = Math.min(gap, LONGEST_STEP_MS) * this.speedAt(now);
    this.lastFrame = now;
    this.time += elapsed;
    this.painter.draw(this.time, elapsed, this.hasWaited ? undefined : gap);
  }

  private planNext(now: number): void {
    const { painter } = this;
    const isAnimating = painter.isAnimating();
    const rate = painter.isCalm() ? 0 : painter.idleRate();
    if (isAnimating)
      this.busyUntil = Math.max(this.busyUntil, now + AFTER_ANIMATION_MS[rate > 0 ? "idle" : "still"]);
    const isBusy = !painter.isCalm() && now < this.busyUntil + (rate > 0 ? 0 : SETTLING_MS);
    this.hasWaited = !isAnimating && !isBusy;
    if (!this.hasWaited) this.request();
    // The timer ends half a frame early, since a request is answered at the screen's next refresh.
    else if (rate > 0)
      this.timer = setTimeout(this.request, now + 1000 / rate - FRAME_MS / 2 - performance.now());
  }
}
