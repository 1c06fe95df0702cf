import type { Refusal } from "../../../match/model";
import type { CommandRefusal } from "../actions";
import type { PlotRefusal } from "../rules/battle";
import type { Patrol } from "../rules/patrol";
import { REFIT_NAMES, REFITS } from "../rules/refits";
import { t } from "../words";
import { nextText } from "./status";

export function plotFaultText(fault: PlotRefusal): string {
  const words = t.lines.refusal;
  return "ship" in fault ? words[fault.reason](fault.ship) : words[fault.reason](fault.square);
}

function ownText(refusal: CommandRefusal, patrol: Patrol): string | Refusal {
  const words = t.lines.refusal;
  switch (refusal.reason) {
    case "plotNotAfloat":
    case "plotOffBoard":
    case "plotRepeated":
    case "plotOnLand":
    case "plotOnWreck":
    case "plotOnWater":
      return plotFaultText(refusal);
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
