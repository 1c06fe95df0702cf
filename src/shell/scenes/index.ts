import Phaser from "phaser";
import type { Wiring } from "../../match/scenes/frame";
import { loadShips } from "../../platform/canvas/art/ships";
import { loadWarship } from "../../platform/canvas/art/warship";
import { hasFastWebGL, watchContext } from "../../platform/canvas/renderer";
import { FONT } from "../../platform/layout";
import { pageIn } from "../modeLoader";
import { t } from "../words";
import { startPhaser } from "./startPhaser";

/** While this is on, the page says that the boards can't be drawn, and offers a reload. */
function showFailure(isFailing: boolean): void {
  const { classList } = document.documentElement;
  if (isFailing && !classList.contains("undrawn")) writeFailureBanner();
  classList.toggle("undrawn", isFailing);
}

function writeFailureBanner(): void {
  const reload = document.createElement("button");
  reload.textContent = t.canvas.reload;
  reload.addEventListener("click", () => location.reload());
  document.getElementById("undrawn")?.replaceChildren(t.canvas.failure, reload);
}

/** A page can make no sound before its first gesture, so the code for it waits too. Without it, play goes on in silence. */
function loadSoundOnGesture({ app }: Wiring): void {
  const waiting = new AbortController();
  function load(): void {
    waiting.abort();
    import("../../match/scenes/startSound").then(
      ({ startSound }) => startSound(app, pageIn),
      () => undefined,
    );
  }
  for (const gesture of ["pointerdown", "keydown"])
    addEventListener(gesture, load, { capture: true, signal: waiting.signal });
}

/** Starts Phaser inside `parent`, and resolves once the first frame is drawn. */
export async function startScenes(parent: HTMLElement, wiring: Wiring): Promise<void> {
  loadSoundOnGesture(wiring);
  await Promise.all([
    loadShips(),
    loadWarship(),
    ...[500, 700].map((weight) => document.fonts.load(`${weight} 1em ${FONT}`)),
  ]);

  await new Promise((drawn) => {
    function onCanvas(): void {
      const game = startPhaser(Phaser.CANVAS, parent, wiring, showFailure);
      game.events.once(Phaser.Core.Events.POST_RENDER, drawn);
    }

    /** Scenes can draw any view cold, so when WebGL fails they start again on Canvas and nothing is lost. */
    function onWebGL(): void {
      const game = startPhaser(Phaser.AUTO, parent, wiring, (isFailing) => {
        if (isFailing) giveUp();
      });
      const giveUp = (): void => game.destroy(true);
      watchContext(game, giveUp);
      game.events.once(Phaser.Core.Events.POST_RENDER, drawn);
      game.events.once(Phaser.Core.Events.DESTROY, () => queueMicrotask(onCanvas));
    }

    if (hasFastWebGL()) onWebGL();
    else onCanvas();
  });
}
