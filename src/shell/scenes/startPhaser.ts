import Phaser from "phaser";
import { BattleScene } from "../../match/scenes/BattleScene";
import type { Wiring } from "../../match/scenes/frame";
import { PlacementScene } from "../../match/scenes/PlacementScene";
import { forgetPictures, PICTURES_LOST } from "../../platform/canvas/art/picture";
import { FAILED_FRAMES, GuardedGame, WAKE } from "../../platform/canvas/GuardedGame";
import { Quality } from "../../platform/canvas/Quality";
import type { Screen } from "../../platform/layout";
import { driveFrames } from "./driveFrames";
import { ModeScene } from "./ModeScene";
import { SeascapeScene } from "./seascape/SeascapeScene";

/** With this many failed frames in a row, drawing afresh is not helping. */
const MOST_FAILED_FRAMES = 10;

const isSameSize = (a: Screen, b: Screen): boolean =>
  a.size.width === b.size.width && a.size.height === b.size.height && a.ratio === b.ratio;

/** Runs the scenes on one renderer, on a canvas that follows the screen's size. */
export function startPhaser(
  renderer: typeof Phaser.AUTO | typeof Phaser.CANVAS,
  parent: HTMLElement,
  wiring: Wiring,
  onFailing: (isFailing: boolean) => void,
): Phaser.Game {
  const quality = new Quality();
  const scenes = [SeascapeScene, BattleScene, ModeScene, PlacementScene].map(
    (Scene) => new Scene(wiring, quality),
  );
  let fitted: Screen | undefined;

  /** Starts the drawing afresh if the size has changed. The scenes go first, since they hold the textures. */
  function fit({ textures, scale }: Phaser.Game): void {
    const screen = wiring.screen();
    if (fitted && isSameSize(screen, fitted)) return;
    const { size, ratio } = screen;
    for (const scene of scenes) scene.clear();
    forgetPictures(textures);
    scale.resize(Math.round(size.width * ratio), Math.round(size.height * ratio));
    scale.setZoom(1 / ratio);
    fitted = screen;
  }

  function drawAfresh(): void {
    fitted = undefined;
    game.events.emit(WAKE);
  }

  /** A reset of the GPU empties every baked picture. Browsers differ in which canvases say so, and in what order. */
  function watchForReset({ canvas, textures }: Phaser.Game): void {
    textures.on(PICTURES_LOST, drawAfresh);
    for (const type of ["contextrestored", "webglcontextrestored"]) canvas.addEventListener(type, drawAfresh);
    canvas.addEventListener("webglcontextlost", () => game.events.emit(WAKE));
  }

  const game = new GuardedGame({
    type: renderer,
    parent,
    transparent: true,
    banner: false,
    autoFocus: false,
    disableContextMenu: true,
    audio: { noAudio: true },
    input: { keyboard: false, gamepad: false },
    render: { antialiasGL: false },
    scale: { mode: Phaser.Scale.NONE, resizeInterval: Infinity },
    scene: scenes,
    callbacks: {
      postBoot(booted) {
        // Input can arrive before the first frame, and must find the canvas at its true size.
        fit(booted);
        watchForReset(booted);
      },
    },
  });

  game.events.once(Phaser.Core.Events.PRE_STEP, () => driveFrames(game, scenes, wiring, quality));
  game.events.on(Phaser.Core.Events.PRE_STEP, () => fit(game));
  game.events.on(FAILED_FRAMES, (count: number) => {
    // A failed frame may have left anything half done, so the next one draws the view cold.
    if (count > 0) drawAfresh();
    onFailing(count >= MOST_FAILED_FRAMES);
  });

  // Left to itself, Phaser measures the canvas twice a second, which lays the page out in the middle of a frame.
  const measure = (): void => game.scale.updateBounds();
  parent.addEventListener("pointerdown", measure);
  game.events.once(Phaser.Core.Events.DESTROY, () => parent.removeEventListener("pointerdown", measure));
  return game;
}
