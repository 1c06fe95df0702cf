import Phaser from "phaser";

/** Emitted after a frame that threw, and the first one after that did not, with how many in a row have failed. */
export const FAILED_FRAMES = "failedframes";

/** Emit it to have the next frame drawn, since a resting canvas draws none. */
export const WAKE = "wake";

/** The page knows this name, and does not take it for a failure to load. */
class FrameError extends Error {
  override readonly name = "FrameError";
}

/** The next frame is asked for only once this one has returned, so one error would stop the canvas for good. */
export class GuardedGame extends Phaser.Game {
  private failures = 0;

  override step(time: number, delta: number): void {
    const before = this.failures;
    try {
      super.step(time, delta);
      this.failures = 0;
    } catch (error) {
      this.failures += 1;
      if (this.failures === 1) reportError(new FrameError(String(error), { cause: error }));
    }
    if (this.failures !== before) this.events.emit(FAILED_FRAMES, this.failures);
  }
}
