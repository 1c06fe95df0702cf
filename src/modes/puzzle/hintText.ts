import type { Deduction } from "./rules";
import { t } from "./words";

/** A puzzle's hint: the reason for a deduction, and what it settles. */
export function deductionText({ reason, ship, water }: Deduction): string {
  const words = t.puzzleHints;
  switch (reason.kind) {
    case "wrong-mark":
      return reason.marked === "ship" ? words.wrongShip(reason.at) : words.wrongWater(reason.at);
    case "revealed":
      return words.revealed(reason.at);
    case "given-piece":
      return reason.piece === "single"
        ? words.single(reason.at)
        : words.end(reason.at, reason.piece, ship[0]);
    case "given-middle":
      return words.middle(reason.at, reason.lies, ship, water);
    case "line-full":
      return reason.count === 0 ? words.lineEmpty(reason.line) : words.lineFull(reason.line, reason.count);
    case "line-needs-rest":
      return words.lineNeedsRest(reason.line, ship);
    case "corners":
      return words.corners(reason.at, water);
    case "longest-ship":
      return reason.length === 1
        ? words.onlySinglesLeft(reason.at, water)
        : words.longestShip(reason.at, reason.length, water);
    case "too-long":
      return words.tooLong(reason.longest, water);
    case "only-places":
      return reason.ships === 1
        ? words.onlyPlace(reason.length, ship, water)
        : words.onlyPlaces(reason.length, reason.ships, ship, water);
    case "must-grow":
      return words.mustGrow(reason.at, ship);
    case "no-ship-fits":
      return words.noShipFits(water);
    case "every-place-covers":
      return words.everyPlaceCovers(reason.length, ship);
    case "every-place-touches":
      return words.everyPlaceTouches(reason.length, water);
    case "needs-room":
      return words.needsRoom(reason.length, ship);
    case "starves-line":
      return words.starvesLine(reason.line, reason.count, water);
  }
}
