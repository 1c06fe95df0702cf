import type { Habit, Ship, Square, Variant } from "../../../engine";
import { allOf, percent, plural, SHIP, spelt } from "../../../platform/words/en/grammar";
import { exampleSalvo } from "../../../platform/words/lists";
import type { Person } from "../../../platform/words/person";

const ADJUST = {
  mouse: "Click a ship to turn it; drag it to move it.",
  touch: "Tap a ship to turn it; drag it to move it.",
  pad: "(A) takes up the next ship, or the one you are on.",
  keys: "Enter takes up the next ship, or the one you are on.",
  typing: "Place a ship again to move it.",
};

export const HABITS: Readonly<Record<Habit, string>> = {
  edges: "hug the edges",
  middle: "stay off the edges",
  left: "hide on the left",
  right: "hide on the right",
  top: "hide in the top half",
  bottom: "hide in the bottom half",
  across: "lay your ships across",
  down: "lay your ships down",
  corner: "tuck your smallest ship in a corner",
  haunts: "return to the same waters",
  repeat: "reuse a layout",
  byShip: "give certain ships places of their own",
  apart: "keep your ships apart",
  together: "bunch your ships together",
};

const remembers = (games: number): string =>
  `The Admiral remembers ${games} ${plural(games, "game", "games")}`;

/** What to do next, hints, and what the Admiral has learned. */
export const advice = {
  start: {
    mouse: "Drag your ships onto the grid, or press Random.",
    touch: "Drag your ships onto the grid, or tap Random.",
    pad: "(A) takes up a ship and places it. (Y) leads to Random.",
    keys: "Arrows move. Enter takes up a ship, and Enter again places it.",
  },
  typeStart: ({ fleet }: Variant): string => `Type "place ${fleet[0]} A1 across" for each ship, or "random".`,
  adjust: ADJUST,
  begin: {
    mouse: `Press Ready to begin. ${ADJUST.mouse}`,
    touch: `Press Ready to begin. ${ADJUST.touch}`,
    pad: "(X) begins. (A) takes up the ship you are on, and LB or RB turns it.",
    keys: "Tab to Ready to begin. Enter takes up the ship you are on.",
    typing: `Type "ready" to begin. ${ADJUST.typing}`,
  },
  carry: {
    mouse: (ship: Ship): string => `${SHIP[ship]}: put it on the grid. R or right-click turns it.`,
    touch: (ship: Ship): string => `${SHIP[ship]}: put it on the grid.`,
    pad: (ship: Ship): string => `${SHIP[ship]}: (A) places it, LB or RB turns it, (B) puts it back.`,
    keys: (ship: Ship): string =>
      `${SHIP[ship]}: arrows move it, Enter places it. To turn it, press R or Tab to Turn.`,
    typing: (ship: Ship): string => `${SHIP[ship]}: Escape puts it back.`,
  },
  aim: {
    mouse: 'Click a square to fire, or type "Fire C5".',
    touch: "Tap a square to aim, then tap it again or tap Fire.",
    pad: "The stick aims and (A) fires. (Y) leads to the buttons.",
    keys: "Arrows aim and Enter fires.",
    typing: 'Type "Fire C5" to fire, or "Draw Board" to see both boards.',
  },
  toGo: (ships: number): string => `${ships} to go.`,
  salvoHits: ({ name }: Person, hits: number, shots: number): string => `${name} hit ${hits} of ${shots}.`,
  mark: (shots: number): string => `Mark ${plural(shots, "a square", `${shots} squares`)}, then press Fire.`,
  marked: (marked: number, shots: number): string =>
    `${marked} of ${shots} marked. Choose a square again to unmark it.`,
  typeSalvo: (shots: number): string => `Name the whole salvo, like "fire ${exampleSalvo(shots).join(" ")}".`,
  waiting: (squares: readonly Square[]): string => `${squares.join(" ")} fires when your turn comes.`,
  peeking: ({ name }: Person): string => `Only ${name} should be looking.`,
  typePeek: 'Type "peek" to see your own fleet.',
  holdPeek: "Hold Peek to see your own fleet.",
  colours: "White is a miss and red a hit.",
  goal: (ships: number): string =>
    `Sink ${["the one ship", "both ships"][ships - 1] ?? `all ${spelt(ships)}`} to win.`,
  markedWater: "Ships never touch, so the water around a wreck is marked as empty.",
  sunkStillFire: "Ships sunk this round still fire.",
  salvoReady: "Salvo ready: press Fire.",
  lastShot: ({ name, isYou }: Person): string =>
    `${name} went second, so ${isYou ? "you finish" : "finishes"} the round. If both fleets sink, the game is a draw.`,
  extraShot: ({ name }: Person): string => `${name} hit, and in this game a hit earns another shot.`,
  fireAgain: "A hit: fire again.",
  firstHit: "A hit! Try the squares next to it for the rest of that ship.",
  watching: "Each bot sees only its own shots. The glow shows its odds.",
  fleetHidden: "Your fleet is sealed. A coin toss will pick who fires first.",
  handOver: "No ships are shown until you continue.",
  counting: "Counting the odds…",
  hint: (best: readonly { square: Square; chance: number }[], exact: boolean): string =>
    `Hint: try ${allOf(best.map(({ square, chance }) => `${square} (${percent(chance, exact)})`))}.`,
  noHighScore: "No high score this game.",
  noMemory: "The Admiral remembers nothing of you. It learns only from games that you finish against it.",
  noHabits: (games: number): string => `${remembers(games)}, and has found no habit yet.`,
  habits: (games: number, habits: readonly Habit[]): string =>
    `${remembers(games)}: you tend to ${allOf(habits.map((habit) => HABITS[habit]))}.`,
};
