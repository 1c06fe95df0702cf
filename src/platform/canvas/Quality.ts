/** What is drawn at each level, richest first. */
const LEVELS = [
  { particles: 1, ripples: true },
  { particles: 0.6, ripples: true },
  { particles: 0.3, ripples: false },
] as const;

const SPELL_MS = 1000;
const SLOW_FRAME_MS = 19;
const SMOOTH_FRAME_MS = 17.5;
/** A gap this long is a hidden tab or a resize, and says nothing about drawing. */
const STALL_MS = 400;

/** Sheds effects while frames run long. It takes them back ever more warily, so that it doesn't see-saw. */
export class Quality {
  private level = 0;
  private frames = 0;
  private elapsed = 0;
  private smoothSpells = 0;
  private patience = 5;

  get allows(): (typeof LEVELS)[number] {
    return LEVELS[this.level] ?? LEVELS[0];
  }

  record(frameTime: number): void {
    if (frameTime > STALL_MS) return;
    this.frames += 1;
    this.elapsed += frameTime;
    if (this.elapsed < SPELL_MS) return;

    const usual = this.elapsed / this.frames;
    [this.frames, this.elapsed] = [0, 0];
    this.smoothSpells = usual < SMOOTH_FRAME_MS ? this.smoothSpells + 1 : 0;
    if (usual > SLOW_FRAME_MS) this.level = Math.min(LEVELS.length - 1, this.level + 1);
    else if (this.level > 0 && this.smoothSpells >= this.patience) {
      this.level -= 1;
      this.patience *= 3;
      this.smoothSpells = 0;
    }
  }
}
