import type { Frame } from "../../../match/scenes/frame";
import type { Drawing } from "../../../match/scenes/ViewScene";
import { Board } from "../../../platform/canvas/board/Board";
import type { Effects } from "../../../platform/canvas/Effects";
import { IDLE_RATES } from "../../../platform/canvas/FrameLoop";
import { squareUnder } from "../../../platform/layout";
import { advisedWaters, adviserIn } from "../view";

const MARK_MS = 600;

export function drawAdviser({ scene, quality }: Effects, { view, screen }: Frame): Drawing | undefined {
  const [rules, plan] = [adviserIn(view)?.game.rules, screen.layout.boards[1]];
  if (!rules || !plan) return undefined;
  const board = new Board(scene, plan, rules, screen, "sonar");
  let heard = 0;
  return {
    idleRate: IDLE_RATES.still,
    show(frame, before) {
      const adviser = adviserIn(frame.view);
      if (!adviser) return;
      const { advice, called } = adviser;
      const waters = advisedWaters(adviser);
      const isAnimated = before && !screen.calm;
      board.show(waters, isAnimated ? MARK_MS : 0);
      if (isAnimated) for (const { square } of waters.echoes.slice(heard)) board.echoes.ripple(square);
      heard = waters.echoes.length;
      board.reticle.aim(called);
      board.salvo.show(advice && advice !== called ? [advice] : []);
    },
    tick(time, elapsed) {
      board.echoes.point(squareUnder(board.grid, scene.input.activePointer));
      board.move(time, quality.allows.ripples);
      board.reticle.glide(elapsed);
    },
  };
}
