import type { Odds, Rules, Ship, Square, StatedAnswer } from "../../engine";
import type { ModeView } from "../../match/view";
import type { TableGame } from "./tableGame";

type AdviserCommand =
  /** Picks the square that the next answer is about. */
  | { readonly type: "call"; readonly square: Square }
  /** With `asksShip`, a hit that the rules have named leads to the question of which ship. */
  | ({ readonly type: "answer"; readonly square?: Square; readonly asksShip?: boolean } & StatedAnswer)
  | { readonly type: "newTableGame"; readonly rules: Rules };

declare module "../../platform/command" {
  interface Commands {
    readonly adviser: AdviserCommand;
  }
}

/** An answer that waits for its ship's name, and the ships that it could be. */
export interface Naming {
  readonly kind: "hit" | "sunk";
  readonly square: Square;
  readonly ships: readonly Ship[];
}

/** A miss that waits for its echo, and the echoes that some fleet could give. */
export interface EchoQuestion {
  readonly kind: "miss";
  readonly square: Square;
  readonly echoes: readonly number[];
}

export type Question = Naming | EchoQuestion;

export interface AdviserView extends ModeView {
  readonly game: TableGame;
  /** The rules of the adviser's next game, which are not the title's. */
  readonly nextRules: Rules;
  /** The Admiral's choice, once it is made. */
  readonly advice: Square | undefined;
  /** The square that the next answer is about: the advice, unless the player has picked another. */
  readonly called: Square | undefined;
  readonly odds: Odds | undefined;
  readonly question: Question | undefined;
  readonly isThinking: boolean;
  readonly canUndo: boolean;
}
