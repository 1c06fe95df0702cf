import type { Ship, Shot, Square } from "../../../../engine";
import { shotText } from "../../../../platform/words/en/boards";
import { percent, plural, withLength } from "../../../../platform/words/en/grammar";
import type { Naming } from "../../model";

/** The table adviser. */
export const adviser = {
  progress: (variant: string, shot: number): string => `${variant} · shot ${shot}`,
  newGame: "New game",
  variant: "Variant",
  leave: "Leave",
  call: "Call",
  thinking: "The Admiral is thinking.",
  noAdvice: "The Admiral could not choose. Pick any square.",
  advised: (chance: number, exact: boolean): string =>
    `The Admiral's choice: ${percent(chance, exact)} to hit. Or pick any square.`,
  advisedOver: (chance: number, exact: boolean, likeliest: Square): string =>
    `The Admiral's choice: ${percent(chance, exact)} to hit. It looks beyond the plain odds, which favour ${likeliest}.`,
  picked: (chance: number, exact: boolean, advice: Square): string =>
    `Your choice: ${percent(chance, exact)} to hit. The Admiral would call ${advice}.`,
  heard: (shot: Shot): string => `${shotText(shot)}.`,
  question: "What did they say?",
  whichEcho: (square: Square): string => `A miss at ${square}. How many steps to the nearest ship?`,
  answer: { miss: "Miss", hit: "Hit", sunk: "Sunk" },
  whichShip: ({ kind, square }: Naming): string => `Which ship was ${kind} at ${square}?`,
  ship: (ship: Ship): string => withLength(ship),
  /** Is read, not shown: it makes a typed name the answer that this ship was hit. */
  asHit: (typed: string): string => `hit ${typed}`,
  notSaid: "Not said",
  over: "Fleet sunk",
  shots: (shots: number): string => `${shots} ${plural(shots, "shot", "shots")}`,
  again: "Play again",
  remembers: "Play the same person again, and the Admiral will remember how they hid.",
  undoable: "Undo brings the last game back.",
  example: "miss, hit, sunk, or C5 hit",
  commands: [
    ["miss, hit, sunk cruiser", "Give the answer for the square called"],
    ["miss 3, miss echo 3", "With echoes, give a miss and its echo"],
    ["C5, C5 hit", "Pick another square, with or without its answer"],
    ["undo", "Take an answer back"],
    ["board, ships", "Show the shots so far, or what is afloat"],
    ["again", "Once the fleet is sunk, play the same person again"],
    ["variant quick, new", "Choose the next game's variant; start that game"],
    ["quit", "Leave. The answers are kept"],
  ] as readonly (readonly [string, string])[],
  nothingCalled: "No square is called yet. Pick one, or wait for the Admiral's choice.",
  nothingToUndo: "There is no answer to take back.",
  notNow: 'Here you give the answers: "miss", "hit" or "sunk". "new" starts afresh, and "quit" leaves.',
  isOver: 'The fleet is sunk. Type "again", "new" or "undo".',
};
