import { SHIPS } from "../engine";
import { BOT_NAMES, PACES } from "../game";
import { withLength } from "./boards";
import { listed } from "./names";

/** What to type, and what it does. */
export const HELP: readonly (readonly [string, string])[] = [
  ["fire C5", "Fire; C5 alone works too. A salvo: fire A1 B2 C3"],
  ["draw board", "Show both boards as text"],
  ["shots", "List the squares fired at"],
  ["ships", "List the ships afloat on both sides"],
  ["hint", "See the odds; the game then sets no high score"],
  ["place carrier A1 across", "Place or move a ship, across or down"],
  ["rotate sub, remove sub", "Turn a ship, or send it back to the dock"],
  ["random, clear, ready", "Place at random, start again, or begin the battle"],
  ["play captain", `Play the ${listed(BOT_NAMES, "or")}`],
  ["play two, play friend", "Two people: at one screen, or over a network"],
  ["peek", "With two people, see your own fleet"],
  ["watch captain cadet", "Watch two bots; then pause, step or continue"],
  ["rules", "See or change the house rules"],
  ["pace fast", `Set the pace: ${listed(PACES, "or")}`],
  ["mute, unmute", "Turn the sound off or on"],
  ["debrief", "After a game, see what was luck and what was skill"],
  ["initials ABC", "Sign a new high score"],
  ["resign, rematch, quit", "Give up, play again, or leave"],
];

/** The lengths are given because some printed sets have a Destroyer of three squares. */
export const ASSIST_HELP: string = [
  `Hide this fleet: ${listed(SHIPS.map(withLength))}.`,
  'Answer each shot with "miss", "hit" or "sunk cruiser".',
  '"undo" takes an answer back, "board" draws the shots so far, and "ships" lists what is afloat.',
  '"new" starts afresh, and "quit" leaves.',
].join("\n");
