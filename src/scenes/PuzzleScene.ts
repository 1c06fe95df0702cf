import { puzzleIn } from "../game";
import { Effects } from "./effects/Effects";
import type { Frame, Wiring } from "./frame";
import type { PuzzleBoard } from "./puzzle/PuzzleBoard";
import type { Quality } from "./Quality";
import { ViewScene } from "./ViewScene";

/** Draws the daily puzzle, with code that is loaded on use. The page's grid takes the pointer. */
export class PuzzleScene extends ViewScene<PuzzleBoard> {
  private Board: typeof PuzzleBoard | undefined;

  constructor(wiring: Wiring, quality: Quality) {
    super("puzzle", wiring, quality);
  }

  protected build({ view, screen }: Frame): PuzzleBoard | undefined {
    const [puzzle, [plan]] = [puzzleIn(view), screen.layout.boards];
    if (view.activity?.name === "puzzle" && !this.Board) this.fetchBoard();
    return (
      puzzle && plan && this.Board && new this.Board(new Effects(this, this.quality), plan, puzzle, screen)
    );
  }

  private fetchBoard(): void {
    import("./puzzle/PuzzleBoard").then(
      ({ PuzzleBoard }) => {
        this.Board = PuzzleBoard;
        this.clear();
      },
      () => {
        this.wiring.app.send({ type: "quit" });
        this.wiring.app.refuse({ reason: "puzzleNotLoaded" });
      },
    );
  }
}
