/** Why a call was refused. */
export type Reason =
  | "badRules"
  | "badFleet"
  | "badSeed"
  | "badSquare"
  | "badShots"
  | "badPuzzle"
  | "badDate"
  | "badOption"
  | "alreadyFired"
  | "gameOver";

/** All that the library throws. The reason is for programs, and the message for their authors. */
export class BattleshipError extends Error {
  override readonly name = "BattleshipError";
  readonly reason: Reason;

  constructor(reason: Reason, message: string) {
    super(message);
    this.reason = reason;
  }
}
