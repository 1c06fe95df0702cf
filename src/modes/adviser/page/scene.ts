import type { Frame } from "../../../match/scenes/frame";
import type { Drawing } from "../../../match/scenes/ViewScene";
import { Board } from "../../../platform/canvas/board/Board";
import type { Effects } from "../../../platform/canvas/Effects";
import { advisedWaters, adviserIn } from "../view";

const MARK_MS = 600;

export function drawAdviser({ scene, quality }: Effects, { view, screen }: Frame): Drawing | undefined {
  const [rules, plan] = [adviserIn(view)?.game.rules, screen.layout.boards[1]];
  if (!rules || !plan) return undefined;
  const board = new Board(scene, plan, rules, screen, "sonar");
  return {
    show(frame, before) {
      const adviser = adviserIn(frame.view);
      if (!adviser) return;
      const { advice, called } = adviser;
      board.show(advisedWaters(adviser), before && !screen.calm ? MARK_MS : 0);
      board.reticle.aim(called);
      board.salvo.show(advice && advice !== called ? [advice] : []);
    },
    tick(time, elapsed) {
      board.move(time, quality.allows.ripples);
      board.reticle.glide(elapsed);
    },
  };
}
