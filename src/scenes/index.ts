import Phaser from "phaser";
import { FONT, type Screen } from "../layout";
import { forgetPictures } from "./art/picture";
import { loadShips } from "./art/ships";
import { BattleScene } from "./BattleScene";
import type { Wiring } from "./frame";
import { PlacementScene } from "./PlacementScene";
import { Quality } from "./Quality";
import { hasFastWebGL } from "./renderer";
import { startSound } from "./sound";

/** Starts Phaser inside `parent`, and resolves once the first frame is drawn. */
export async function startScenes(parent: HTMLElement, wiring: Wiring): Promise<Phaser.Game> {
  startSound(wiring.app);
  await Promise.all([
    loadShips(),
    ...[500, 700].map((weight) => document.fonts.load(`${weight} 1em ${FONT}`)),
  ]);
  const quality = new Quality();
  const scenes = [new PlacementScene(wiring, quality), new BattleScene(wiring, quality)];
  const game = new Phaser.Game({
    type: hasFastWebGL() ? Phaser.AUTO : Phaser.CANVAS,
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
  });

  // Left to itself, Phaser measures the canvas twice a second, which lays the page out in the middle of a frame.
  parent.addEventListener("pointerdown", () => game.scale.updateBounds());

  let fitted: Screen | undefined;
  game.events.on(Phaser.Core.Events.PRE_STEP, () => {
    const screen = wiring.screen();
    // A calm screen has no effects to shed, and its water must not change by itself.
    if (!screen.calm) quality.record(game.loop.rawDelta);
    const { size, ratio } = screen;
    if (size.width === fitted?.size.width && size.height === fitted.size.height && ratio === fitted.ratio)
      return;
    if (fitted) for (const scene of scenes) scene.strike();
    fitted = screen;
    forgetPictures(game.textures);
    game.scale.resize(Math.round(size.width * ratio), Math.round(size.height * ratio));
    game.scale.setZoom(1 / ratio);
  });

  await new Promise((resolve) => game.events.once(Phaser.Core.Events.POST_RENDER, resolve));
  return game;
}
