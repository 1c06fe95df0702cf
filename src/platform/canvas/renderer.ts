import Phaser from "phaser";
import { WAKE } from "./GuardedGame";

/** How long a lost context is waited for. Only frames count, so time in the background does not. */
const RESTORE_WAIT_MS = 1500;

/** Whether WebGL runs on a GPU here. In software it is several times slower than plain Canvas. */
export function hasFastWebGL(): boolean {
  const gl = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const details = gl.getExtension("WEBGL_debug_renderer_info");
  const name = String(gl.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return !/swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
}

/** Hides the canvas while its WebGL context is lost, since browsers paint it white, and tells if it stays lost. */
export function watchContext(game: Phaser.Game, onGone: () => void): void {
  let lostFor = 0;
  game.events.on(Phaser.Core.Events.PRE_STEP, (_: number, elapsed: number) => {
    const isLost = "contextLost" in game.renderer && game.renderer.contextLost;
    game.canvas.style.opacity = isLost ? "0" : "";
    lostFor = isLost ? lostFor + elapsed : 0;
    if (isLost) game.events.emit(WAKE);
    if (lostFor > RESTORE_WAIT_MS) onGone();
  });
}
