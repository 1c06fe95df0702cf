import Phaser from "phaser";
import type { Wiring } from "../../match/scenes/frame";
import type { Drawing, ViewScene } from "../../match/scenes/ViewScene";
import { FrameLoop } from "../../platform/canvas/FrameLoop";
import { WAKE } from "../../platform/canvas/GuardedGame";
import type { Quality } from "../../platform/canvas/Quality";

const INPUTS = ["pointermove", "pointerdown", "pointerup", "keydown"];

/** Takes the frames over from Phaser's own loop, which would draw sixty a second for ever. */
export function driveFrames(
  game: Phaser.Game,
  scenes: readonly ViewScene<Drawing>[],
  { app, cursor, screen, onScreen }: Wiring,
  quality: Quality,
): void {
  const frames = new FrameLoop({
    draw(time, elapsed, gap) {
      // A calm screen has no effects to shed, and its water must not change by itself.
      if (gap !== undefined && !screen().calm) quality.record(gap);
      game.step(time, elapsed);
    },
    isAnimating: () => scenes.some(({ tweens }) => tweens.tweens.length > 0),
    isCalm: () => screen().calm,
    idleRate: () => Math.max(...scenes.map(({ idleRate }) => idleRate)),
  });
  const { wake } = frames;

  const listening = new AbortController();
  for (const type of INPUTS) addEventListener(type, wake, { capture: true, signal: listening.signal });
  const stops = [
    app.onView(() => scenes.some((scene) => scene.isBehind()) && wake()),
    cursor.listen(wake),
    onScreen(wake),
  ];
  game.events.on(WAKE, wake);
  game.events.once(Phaser.Core.Events.DESTROY, () => {
    frames.stop();
    listening.abort();
    for (const stop of stops) stop();
  });
  game.loop.sleep();
  wake();
}
