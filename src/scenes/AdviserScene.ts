import { advisedWaters, adviserIn } from "../game";
import { Board } from "./board/Board";
import type { Frame, Wiring } from "./frame";
import type { Quality } from "./Quality";
import { type Drawing, ViewScene } from "./ViewScene";

const MARK_MS = 600;

/** The table adviser's board. The grid that the page lays over it takes the input. */
export class AdviserScene extends ViewScene<Drawing> {
  constructor(wiring: Wiring, quality: Quality) {
    super("adviser", wiring, quality);
  }

  protected build({ view, screen }: Frame): Drawing | undefined {
    const [rules, plan] = [adviserIn(view)?.hunt.rules, screen.layout.boards[1]];
    if (!rules || !plan) return undefined;
    const board = new Board(this, plan, rules, screen, "sonar");
    return {
      show(frame, before) {
        const adviser = adviserIn(frame.view);
        if (!adviser) return;
        const { advice, called } = adviser;
        board.show(advisedWaters(adviser), before && !screen.calm ? MARK_MS : 0);
        board.reticle.aim(called);
        board.salvo.show(advice && advice !== called ? [advice] : []);
      },
      tick: (time, elapsed) => {
        board.move(time, this.quality.allows.ripples);
        board.reticle.glide(elapsed);
      },
    };
  }
}
