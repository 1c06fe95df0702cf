import { other, type PlacementRefusal, type VariantRefusal } from "../../engine";
import type { Refusal } from "../model";
import type { View } from "../view";
import { t } from "../words";
import { personAt } from "./names";

export const variantRefusalText = (fault: VariantRefusal): string => t.variantFault(fault);

export function placementRefusalText(refusal: PlacementRefusal): string {
  if ("other" in refusal) return t.refusal[refusal.reason](refusal.ship, refusal.other);
  if (refusal.reason === "offGrid") return t.offGrid(refusal.ship);
  if (refusal.reason === "notInFleet") return t.notInFleet(refusal.ship);
  if ("ship" in refusal) return t.refusal[refusal.reason](refusal.ship);
  return "ships" in refusal ? t.refusal.unplaced(refusal.ships) : t.refusal.noShipThere(refusal.square);
}

/** Why the rules or the settings turned something down. */
export function ruleRefusalText(refusal: Refusal, view: View): string {
  if ("text" in refusal) return refusal.text;
  switch (refusal.reason) {
    case "offGrid":
    case "onLand":
    case "notInFleet":
    case "noRoomToTurn":
    case "overlap":
    case "touching":
    case "unplaced":
    case "noShipThere":
      return placementRefusalText(refusal);
    case "offBoard":
      return t.refusal.offBoard(refusal.ship);
    case "alreadyFired":
      return t.refusal.alreadyFired(refusal.shot);
    case "shotCount":
      if (refusal.allowed > 1) return t.refusal.salvoSize(refusal.allowed);
      return view.match.rules.turn === "again" ? t.refusal.oneAtATime : t.refusal.oneATurn;
    case "calledTwice":
    case "alreadyCalled":
    case "land":
      return t.refusal[refusal.reason](refusal.square);
    case "markedWater":
      return (view.match.rules.miss === "echo" ? t.echo.cleared : t.refusal.markedWater)(refusal.square);
    case "notOnBoard":
      return t.refusal.notOnBoard(refusal.square, view.match.rules);
    case "noSuchWeapon":
      return t.noSuchWeapon(refusal.weapon);
    case "nothingInReach":
      return t.nothingInReach(refusal.weapon);
    case "onceATurn":
      return t.onceATurn(refusal.weapon);
    case "tooFewCharges":
      return t.tooFewCharges(refusal.weapon, refusal.charges);
    case "badVariant":
      return variantRefusalText(refusal.fault);
    case "ownBoard":
      return t.refusal.ownBoard(personAt(view.match, other(view.match.active)));
    case "badReplay":
      return t.refusal.badReplay[refusal.fault];
    case "notNow":
      return t.notNow.other;
    case "armsClash":
      return t.armsClash;
    default:
      return t.refusal[refusal.reason];
  }
}
