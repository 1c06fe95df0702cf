import { PIECES } from "./music";
import type { Synth } from "./Synth";

/** In seconds: how early each bar is scheduled, and how long a piece takes to fade. */
const LEAD = 0.3;
const FADE = 0.5;

/** Keeps one piece going, a bar at a time, so that the pulse follows the game. */
export class MusicPlayer {
  private playing: { readonly piece: Piece; readonly output: GainNode } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly synth: Synth,
    private readonly tension: () => number,
  ) {}

  /** Fades out any other piece. */
  play(piece: Piece | undefined): void {
    if (piece === this.playing?.piece) return;
    const { audio, music } = this.synth;
    const old = this.playing?.output;
    clearTimeout(this.timer);
    old?.gain.setTargetAtTime(0, audio.currentTime, FADE / 5);
    setTimeout(() => old?.disconnect(), FADE * 1000);
    this.playing = piece && { piece, output: new GainNode(audio) };
    this.playing?.output.connect(music);
    this.schedule(0, audio.currentTime + LEAD);
  }

  private schedule(count: number, due: number): void {
    const { playing, synth } = this;
    if (!playing) return;
    const now = synth.audio.currentTime;
    // A suspended context's clock stands still, and bars must not pile up on it.
    if (due - now > 2 * LEAD) {
      this.timer = setTimeout(() => this.schedule(count, due), (due - now - LEAD) * 1000);
      return;
    }
    const bar = PIECES[playing.piece](count, this.tension());
    const start = Math.max(due, now);
    synth.play(bar.voices, playing.output, start);
    this.schedule(count + 1, start + bar.seconds);
  }
}

export type Piece = keyof typeof PIECES;
