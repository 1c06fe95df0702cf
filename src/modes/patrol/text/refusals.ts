import type { Refusal } from "../../../match/model";
import type { CommandRefusal } from "../actions";
import { type Patrol, REFIT_NAMES, REFITS } from "../rules";
import { t } from "../words";
import { nextText } from "./status";

function ownText(refusal: CommandRefusal, patrol: Patrol): string | Refusal {
  const words = t.lines.refusal;
  switch (refusal.reason) {
    case "plotNotAfloat":
    case "plotOffBoard":
    case "plotRepeated":
      return words[refusal.reason](refusal.ship);
    case "plotOnLand":
    case "plotOnWreck":
    case "plotOnWater":
      return words[refusal.reason](refusal.square);
    case "weaponUsedUp":
    case "notHeld":
    case "slotFree":
      return words[refusal.reason];
    case "noSuchWeapon": {
      const refit = REFIT_NAMES.find((name) => REFITS[name].weapon === refusal.weapon);
      return refit ? words.noSuchWeapon(t.names.refit[refit].name) : refusal;
    }
    case "notOffered":
    case "noSuchCourse":
      return `${words[refusal.reason]} ${nextText(patrol)}`;
    case "slotsFull":
      return nextText(patrol);
    case "shotCount":
      return t.refusal.oneAtATime;
    case "wrongStage": {
      const { stage } = refusal;
      if (stage === "sea" || stage === "freeShot") return words.stage.sea;
      return `${words.stage[stage === "lost" || stage === "won" ? "over" : stage]} ${nextText(patrol)}`;
    }
    default:
      return refusal;
  }
}

/** The match's own refusals pass as they are. */
export function patrolRefusalText(refusal: CommandRefusal, patrol: Patrol): Refusal {
  const text = ownText(refusal, patrol);
  return typeof text === "string" ? { reason: refusal.reason, text } : text;
}
