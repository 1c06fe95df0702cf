import type { BoardSize, Ship, Shot, Square } from "../../../engine";
import { allOf, lastColumn, SHIP, shipNames } from "../../../platform/words/en/grammar";
import type { Person } from "../../../platform/words/person";
import { MAX_REPLAY_LENGTH } from "../../documents/replayCode";
import { answerText } from "./battle";

export const refusals = {
  refusal: {
    offBoard: (ship: Ship): string => `Drop the ${SHIP[ship]} on the grid.`,
    onLand: (ship: Ship): string => `The ${SHIP[ship]} can't go there: it would lie on land.`,
    noShipThere: (square: Square): string => `There is no such ship at ${square}.`,
    notOnBoard: (square: Square, board: BoardSize): string =>
      `${square} is off this board: columns run from A to ${lastColumn(board)}, and rows from 1 to ${board.rows}.`,
    land: (square: Square): string => `${square} is land. Pick another square.`,
    markedWater: (square: Square): string =>
      `No ship can be at ${square}, beside a wreck. Choose it again to fire anyway.`,
    noRoomToTurn: (ship: Ship): string => `The ${SHIP[ship]} has no room to turn there.`,
    overlap: (ship: Ship, other: Ship): string =>
      `The ${SHIP[ship]} can't go there: it would overlap the ${SHIP[other]}.`,
    touching: (ship: Ship, other: Ship): string =>
      `The ${SHIP[ship]} can't go there: it would touch the ${SHIP[other]}.`,
    unplaced: (ships: readonly Ship[]): string => `Place the ${allOf(shipNames(ships))} first.`,
    alreadyFired: ({ square, answer }: Shot): string =>
      `Already fired at ${square}: ${answerText(answer)}. Pick another square.`,
    salvoSize: (shots: number): string => `Your salvo is ${shots} shots: choose exactly ${shots} squares.`,
    oneAtATime: "Fire at one square at a time.",
    oneATurn: "Fire at one square a turn.",
    calledTwice: (square: Square): string => `${square} is in the salvo twice.`,
    alreadyCalled: (square: Square): string =>
      `A shell is already on its way to ${square}. Pick another square.`,
    ownBoard: ({ name }: Person): string => `Those are your own waters. Fire at ${name}'s waters.`,
    turnPassed: "Nothing was done: the turn was changing hands.",
    hintCosts: "With a hint, this game can set no high score. Ask again to take one.",
    salvoFull: "Your salvo is full. Press Fire, or unmark a square.",
    outOfTurn: "Wait for your turn.",
    shotWaiting: "One shot is already waiting for your turn.",
    gameOver: "The game is over.",
    badReplay: {
      oversized: `That replay link is too long: the limit is ${MAX_REPLAY_LENGTH} characters.`,
      newer: "That replay link was made by a newer version of the game.",
      damaged: "That replay link has been cut off or altered. Ask for it again.",
      illegal: "That replay link describes a game that could not have been played.",
    },
  },
  /** Why a command can't be obeyed just now. */
  notNow: {
    noGame: 'No game is under way. Type "play captain" to start one.',
    handOver: ({ name }: Person): string => `${name} must take the screen and "continue" first.`,
    hintsOff: "Hints are off against a friend.",
    friendPlacing: "Your friend is still placing ships.",
    tooManyGames: 'That would be too many unfinished games. Type "yes" or "no".',
    nothingToUndo: "There is nothing to undo.",
    noSuchGame: "There is no unfinished game with that number.",
    noQuestion: "There is no question to answer.",
    noHighScore: "There is no new high score to sign.",
    inDebrief: 'This is a debrief. Type "step", "continue", "pause", "try shot 14" or "back".',
    noWayBack: 'There is nothing to go back to. To leave, type "quit".',
    over: 'The game is over. Type "rematch" to play again.',
    noLastFleet: '"Same fleet" is for placing your ships in a rematch.',
    alreadyShown: "That is already on screen.",
    debriefLater: "The debrief comes once the game is over.",
    notOver: 'This game is not over. Type "resign" to give it up, or "play captain" for a new one.',
    notPaused: "The game is not paused.",
    botsPlay: 'The bots play this game. Type "play captain" for one of your own.',
    cannotPause: "Only a game between bots can be paused.",
    placeFirst: 'Place your ships first, or type "random"; then "ready".',
    lastShotFired: "The last shot has been fired.",
    weaponLater: "Wait for your turn, then use the weapon.",
    hintLater: "Wait for your turn, then ask for a hint.",
    battleBegun: "The battle has begun, so ships can no longer move.",
    other: "That can't be done just now.",
    peekLater: "Wait for your turn, then peek.",
    fleetInView: "Your fleet is already in view.",
    needsBrowser: "That needs the browser game.",
  },
};
