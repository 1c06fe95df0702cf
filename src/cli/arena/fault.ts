import {
  type Attempt,
  accept,
  type Chart,
  type FleetRules,
  isOnBoard,
  type PlacementRefusal,
  refuse,
  type Square,
  shotAt,
} from "../../engine";
import { placementRefusalText } from "../../match/text";
import { printable } from "../output";
import { terminalText } from "../words";
import type { ProcessEnd } from "./botProcess";

/** What a user's bot did wrong. */
export type Fault =
  | ProcessEnd
  | { readonly reason: "noAim" | "notPlayed" }
  | { readonly reason: "notASquare" | "notAShot"; readonly value: string }
  | { readonly reason: "offBoard" | "land" | "repeated"; readonly square: Square }
  | { readonly reason: "badFleet"; readonly refusal: PlacementRefusal };

/** `called` is the part of a salvo that has been named and not yet answered. */
export function legalShot(
  square: Square,
  chart: Chart,
  rules: FleetRules,
  called: readonly Square[] = [],
): Attempt<Square, Fault> {
  if (!isOnBoard(square, rules)) return refuse({ reason: "offBoard", square });
  if (rules.land.includes(square)) return refuse({ reason: "land", square });
  return shotAt(chart, square) || called.includes(square)
    ? refuse({ reason: "repeated", square })
    : accept(square);
}

const MAX_QUOTE_LENGTH = 200;

const quoted = (text: string): string => printable(text.slice(0, MAX_QUOTE_LENGTH).replace(/\s+/g, " "));

export function faultText(fault: Fault): string {
  const words = terminalText.arena.fault;
  switch (fault.reason) {
    case "hung":
      return words.hung(fault.seconds) + (fault.mustFlush ? ` ${words.flush}` : "");
    case "killed":
      return words.killed(fault.signal);
    case "outOfMemory":
      return words.outOfMemory(fault.megabytes);
    case "exited":
      return words.exited(fault.code);
    case "threw":
      return words.threw(quoted(fault.error));
    case "notASquare":
    case "notAShot":
      return words[fault.reason](quoted(fault.value));
    case "badFleet":
      return words.badFleet(placementRefusalText(fault.refusal));
    case "noAim":
    case "notPlayed":
      return words[fault.reason];
    default:
      return words[fault.reason](fault.square);
  }
}
