import { isLocal, type Refusal } from "../match/model";
import { personAt, ruleRefusalText } from "../match/text";
import type { Command } from "../platform/command";
import type { AppView } from "./view";
import { t } from "./words";

const PLACING: readonly Command["type"][] = ["place", "rotate", "remove", "random", "clear", "ready"];

function notNow(command: Command["type"], { screen, match, asked, unfinished }: AppView): string {
  if (command === "open") return t.notNow.needsBrowser;
  if (command === "hint" && !isLocal(match.players)) return t.notNow.hintsOff;
  if (match.phase === "waiting") return t.notNow.friendPlacing;
  if (command === "keepBoth" && asked) return t.notNow.tooManyGames;
  if (command === "undo") return t.notNow.nothingToUndo;
  if (command === "continue" && ["title", "mode"].includes(screen) && unfinished.length > 0)
    return t.notNow.noSuchGame;
  if (command === "yes" || command === "no" || command === "keepBoth") return t.notNow.noQuestion;
  if (command === "tryFrom") return t.lessons.cannotTry;
  if (command === "initials") return t.notNow.noHighScore;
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
  if (match.seating === "watch") return t.notNow.botsPlay;
  if (command === "pause" || command === "step") return t.notNow.cannotPause;
  if (match.phase === "placement") return t.notNow.placeFirst;
  if (command === "resign") return t.notNow.lastShotFired;
  if (command === "hint") return t.notNow.hintLater;
  if (command === "launch") return t.notNow.weaponLater;
  if (PLACING.includes(command)) return t.notNow.battleBegun;
  if (command !== "peek") return t.notNow.other;
  return match.seating === "two" ? t.notNow.peekLater : t.notNow.fleetInView;
}

export const refusalText = (refusal: Refusal, view: AppView): string =>
  "command" in refusal
    ? (view.mode?.notNow?.(refusal.command) ?? notNow(refusal.command, view))
    : ruleRefusalText(refusal, view);
