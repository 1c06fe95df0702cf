import { other } from "../engine";
import { type Command, MAX_REPLAY_LENGTH, type Refusal, type ReplayFault, type View } from "../game";
import { answerText } from "./announcements";
import { capital, nameOf, shipList, watersCaption } from "./names";

export const NO_GAME = 'No game is under way. Type "play captain" to start one.';

const REPLAY_FAULTS: Readonly<Record<ReplayFault, string>> = {
  oversized: `is too long: the limit is ${MAX_REPLAY_LENGTH} characters`,
  newer: "was made by a newer version of the game",
  damaged: "has been cut off or altered. Ask for it again",
  illegal: "describes a game that could not have been played",
};

const PLACING: readonly Command["type"][] = ["place", "rotate", "remove", "random", "clear", "ready"];

function notNow(command: Command["type"], { screen, match, friend, asked, unfinished }: View): string {
  if (command === "invite") return "Playing a friend over the network needs the browser game.";
  if (friend && command === "hint") return "Hints are off against a friend.";
  if (friend && match.result && command === "debrief")
    return "There is no debrief without your friend's true fleet.";
  if (friend && match.result && command === "rematch")
    return friend.link.step === "up"
      ? "Their fleet is still being checked."
      : "Your friend has left, so there can be no rematch.";
  if (match.phase === "waiting") return "Your friend is still placing ships.";
  if (command === "keepBoth" && asked) return 'That would be too many unfinished games. Type "yes" or "no".';
  if (command === "undo") return "There is nothing to undo.";
  if (command === "continue" && screen === "title" && unfinished.length > 0)
    return "There is no unfinished game with that number.";
  if (command === "yes" || command === "no" || command === "keepBoth")
    return "There is no question to answer.";
  if (command === "initials") return "There is no new high score to sign.";
  if (screen === "debrief") return 'This is a debrief. Type "step", "continue", "pause" or "back".';
  if (screen !== "match") return NO_GAME;
  if (command === "back") return 'There is nothing to go back to. To leave, type "quit".';
  if (match.phase === "over") return 'The game is over. Type "rematch" to play again.';
  if (match.phase === "handOver")
    return `${nameOf(match, match.active)} must take the screen and "continue" first.`;
  if (command === "debrief") return "The debrief comes once the game is over.";
  if (command === "rematch")
    return 'This game is not over. Type "resign" to give it up, or "play captain" for a new one.';
  if (command === "continue") return "The game is not paused.";
  if (match.mode === "watch") return 'The bots play this game. Type "play captain" for one of your own.';
  if (command === "pause" || command === "step") return "Only a game between bots can be paused.";
  if (match.phase === "placement") return 'Place your ships first, or type "random"; then "ready".';
  if (command === "resign") return "The last shot has been fired.";
  if (command === "hint") return "Wait for your turn, then ask for a hint.";
  if (PLACING.includes(command)) return "The battle has begun, so ships can no longer move.";
  if (command !== "peek") return "That can't be done just now.";
  return match.mode === "two" ? "Wait for your turn, then peek." : "Your fleet is already in view.";
}

export function refusalText(refusal: Refusal, view: View): string {
  switch (refusal.reason) {
    case "offGrid":
      return `The ${capital(refusal.ship)} can't go there: it would leave the grid.`;
    case "offBoard":
      return `Drop the ${capital(refusal.ship)} on the grid.`;
    case "overlap":
      return `The ${capital(refusal.ship)} can't go there: it would overlap the ${capital(refusal.other)}.`;
    case "touching":
      return `The ${capital(refusal.ship)} can't go there: it would touch the ${capital(refusal.other)}.`;
    case "noRoomToTurn":
      return `The ${capital(refusal.ship)} has no room to turn there.`;
    case "unplaced":
      return `Place the ${shipList(refusal.ships)} first.`;
    case "alreadyFired":
      return `Already fired at ${refusal.shot.square}: ${answerText(refusal.shot.answer)}. Pick another square.`;
    case "shotCount":
      if (refusal.allowed > 1)
        return `Your salvo is ${refusal.allowed} shots: choose exactly ${refusal.allowed} squares.`;
      return view.match.rules.turn === "again"
        ? "Fire at one square at a time."
        : "Fire at one square a turn.";
    case "calledTwice":
      return `${refusal.square} is in the salvo twice.`;
    case "alreadyCalled":
      return `A shell is already on its way to ${refusal.square}. Pick another square.`;
    case "turnPassed":
      return "Nothing was done: the turn was changing hands.";
    case "salvoFull":
      return "Your salvo is full. Press Fire, or unmark a square.";
    case "ownBoard":
      return `Those are your own waters. Fire at ${watersCaption(view.match, other(view.match.active))}.`;
    case "outOfTurn":
      return "Wait for your turn.";
    case "shotWaiting":
      return "One shot is already waiting for your turn.";
    case "badReplay":
      return `That replay link ${REPLAY_FAULTS[refusal.fault]}.`;
    case "gameOver":
      return "The game is over.";
    case "notNow":
      return notNow(refusal.command, view);
  }
}
