import { other, type PlacementRefusal, type VariantRefusal } from "../engine";
import { adviserIn, type Command, type Hunt, isHuntOver, MISSIONS, type Refusal, type View } from "../game";
import { t } from "./catalogue";
import { challengeNotNow } from "./challenge";
import { personAt } from "./names";
import { answerRefusalText } from "./reading";

const PLACING: readonly Command["type"][] = ["place", "rotate", "remove", "random", "clear", "ready"];

function notNow(
  command: Command["type"],
  { activity, screen, match, friend, asked, unfinished }: View,
): string {
  if (activity?.name === "puzzle" && command !== "undo") return t.puzzle.notNow;
  if (command === "invite" || command === "open") return t.notNow.needsBrowser;
  if (friend && command === "hint") return t.notNow.hintsOff;
  if (friend && match.result && command === "debrief") return t.notNow.noTrueFleet;
  if (friend && match.result && command === "rematch")
    return friend.link.step === "up" ? t.notNow.stillChecking : t.notNow.friendLeft;
  if (match.phase === "waiting") return t.notNow.friendPlacing;
  if (command === "keepBoth" && asked) return t.notNow.tooManyGames;
  if (command === "next") return t.campaign.noNext;
  if (command === "undo") return t.notNow.nothingToUndo;
  if (command === "continue" && (screen === "title" || screen === "campaign") && unfinished.length > 0)
    return t.notNow.noSuchGame;
  if (command === "yes" || command === "no" || command === "keepBoth") return t.notNow.noQuestion;
  if (command === "tryFrom") return t.lessons.cannotTry;
  if (command === "initials") return t.notNow.noHighScore;
  if (screen === "campaign") return t.campaign.onChart;
  if (screen === "debrief") return t.notNow.inDebrief;
  if (screen !== "match") return t.notNow.noGame;
  if (command === "back") return t.notNow.noWayBack;
  if (command === "seeBoards" || (command === "seeResult" && match.result)) return t.notNow.alreadyShown;
  if (match.phase === "over") return t.notNow.over;
  if (match.phase === "handOver") return t.notNow.handOver(personAt(match, match.active));
  if (command === "debrief") return t.notNow.debriefLater;
  if (command === "rematch" || command === "seeResult") return t.notNow.notOver;
  if (command === "sameFleet") return t.notNow.noLastFleet;
  if (command === "continue") return t.notNow.notPaused;
  if (match.mode === "watch") return t.notNow.botsPlay;
  if (command === "pause" || command === "step") return t.notNow.cannotPause;
  if (match.phase === "placement") return t.notNow.placeFirst;
  if (command === "resign") return t.notNow.lastShotFired;
  if (command === "hint") return t.notNow.hintLater;
  if (command === "launch") return t.notNow.weaponLater;
  if (PLACING.includes(command)) return t.notNow.battleBegun;
  if (command !== "peek") return t.notNow.other;
  return match.mode === "two" ? t.notNow.peekLater : t.notNow.fleetInView;
}

function notInAdviser(command: Command["type"], hunt: Hunt | undefined): string | undefined {
  if (!hunt) return undefined;
  if (command === "undo") return t.adviser.nothingToUndo;
  return isHuntOver(hunt) ? t.adviser.isOver : t.adviser.notNow;
}

export const variantRefusalText = (fault: VariantRefusal): string => t.variantFault(fault);

export function placementRefusalText(refusal: PlacementRefusal): string {
  if ("other" in refusal) return t.refusal[refusal.reason](refusal.ship, refusal.other);
  if ("ship" in refusal) return t.refusal[refusal.reason](refusal.ship);
  return "ships" in refusal ? t.refusal.unplaced(refusal.ships) : t.refusal.noShipThere(refusal.square);
}

export function refusalText(refusal: Refusal, view: View): string {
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
    case "markedWater":
      return t.refusal[refusal.reason](refusal.square);
    case "notOnBoard":
      return t.refusal.notOnBoard(refusal.square, view.match.rules);
    case "noSuchWeapon":
    case "nothingInReach":
    case "onePingATurn":
    case "tooFewCharges":
      return t.weaponRefusal(refusal);
    case "badAnswer":
      return answerRefusalText(refusal.fault, adviserIn(view)?.hunt.rules);
    case "nothingCalled":
      return t.adviser.nothingCalled;
    case "badVariant":
      return variantRefusalText(refusal.fault);
    case "ownBoard":
      return t.refusal.ownBoard(personAt(view.match, other(view.match.active)));
    case "missionLocked":
      return t.campaign.locked(refusal.number);
    case "noSuchMission":
      return t.campaign.noSuchMission(MISSIONS.length);
    case "givenSquare":
      return t.puzzle.given(refusal.square);
    case "notADate":
    case "nothingToRedo":
    case "puzzleSolved":
      return t.puzzle[refusal.reason];
    case "puzzleNotLoaded":
      return t.notLoaded;
    case "badReplay":
      return t.refusal.badReplay[refusal.fault];
    case "notNow":
      return (
        challengeNotNow(refusal.command, view) ??
        notInAdviser(refusal.command, adviserIn(view)?.hunt) ??
        notNow(refusal.command, view)
      );
    case "badChallenge":
      return t.challenge.refusal.link[refusal.fault];
    case "challengeRule":
      return t.challenge.refusal.rule[refusal.rule];
    default:
      return t.refusal[refusal.reason];
  }
}
