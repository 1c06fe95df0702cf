import type { PlacementRefusal, Square } from "../../engine";
import { placementRefusalText } from "../../match/text";
import { printable } from "../output";
import { terminalText } from "../words";
import type { ThreadEnd } from "./thread";

/** What a user's bot did wrong. */
export type Fault =
  | ThreadEnd
  | { readonly reason: "noAim" | "notPlayed" }
  | { readonly reason: "notASquare"; readonly value: string }
  | { readonly reason: "offBoard" | "land" | "repeated"; readonly square: Square }
  | { readonly reason: "badFleet"; readonly refusal: PlacementRefusal };

const MAX_QUOTE_LENGTH = 200;

const quoted = (text: string): string => printable(text.slice(0, MAX_QUOTE_LENGTH).replace(/\s+/g, " "));

export function faultText(fault: Fault): string {
  const words = terminalText.arena.fault;
  switch (fault.reason) {
    case "hung":
      return words.hung(fault.seconds);
    case "exited":
      return words.exited(fault.code);
    case "threw":
      return words.threw(quoted(fault.error));
    case "notASquare":
      return words.notASquare(quoted(fault.value));
    case "badFleet":
      return words.badFleet(placementRefusalText(fault.refusal));
    case "noAim":
    case "notPlayed":
      return words[fault.reason];
    default:
      return words[fault.reason](fault.square);
  }
}
