import { COLUMNS, type Square } from "../../../../engine";
import { allOf, date, plural } from "../../../../platform/words/en/grammar";
import type { Day } from "../../records";
import type { Contradiction, Grade, Line, LineState, Mark, Piece } from "../../rules";
import { streak } from "./entry";

const GRADES: Readonly<Record<Grade, string>> = { easy: "easy", medium: "medium", hard: "hard" };
const MARKS: Readonly<Record<Mark, string>> = { unknown: "unknown", water: "water", ship: "ship" };

const PIECES: Readonly<Record<Piece | "water" | "ship", string>> = {
  water: "water",
  ship: "part of a ship",
  single: "a whole ship of one square",
  left: "the left end of a ship",
  right: "the right end of a ship",
  top: "the top end of a ship",
  bottom: "the bottom end of a ship",
  middle: "between the ends of a ship",
};

const STATES: Readonly<Record<LineState, string>> = {
  open: "",
  met: ", all marked",
  finished: ", finished",
  over: ", too many marked",
  short: ", too little room left",
};

const lineName = ({ kind, index }: Line): string =>
  kind === "row" ? `Row ${index + 1}` : `Column ${COLUMNS[index]}`;
const shipSquares = (count: number): string => `${count} ship ${plural(count, "square", "squares")}`;
const fullDate = (day: Day): string => date(day, { dateStyle: "long" });
const hints = (count: number): string =>
  count === 0 ? "no hints" : `${count} ${plural(count, "hint", "hints")}`;

/** The daily puzzle's screen and its card on the title. */
export const puzzle = {
  grid: "Puzzle",
  example: "ship C3",
  today: (day: Day, grade: Grade): string => `${date(day, { weekday: "long" })} · ${GRADES[grade]}`,
  past: (day: Day, grade: Grade): string => `${date(day, { dateStyle: "medium" })} · ${GRADES[grade]}`,
  time: "Time",
  streak,
  noStreak: "Not for the streak",
  button: {
    redo: "Redo",
    follow: "Mark it",
    days: "Past days",
    rules: "Rules",
    today: "Today's",
  },

  cell: (square: Square, mark: Mark): string => `${square}, ${MARKS[mark]}`,
  givenAs: (given: Piece | "water" | "ship"): string => `Given: ${PIECES[given]}`,
  count: (line: Line, count: number, state: LineState): string =>
    `${lineName(line)}: ${shipSquares(count)}${STATES[state]}`,
  uncounted: (line: Line): string => `${lineName(line)}: no count given`,
  fill: "Fill the rest with water",
  changed: (squares: readonly Square[], mark: Mark): string => `${allOf(squares)}: ${MARKS[mark]}.`,
  toFind: (lengths: readonly number[]): string =>
    lengths.length > 0 ? `Lengths still to find: ${allOf(lengths.map(String))}.` : "Every ship is found.",

  heading: {
    goal: "Find the fleet",
    hint: "Hint",
    trouble: "That can't be",
    solved: "Solved",
    newDay: "A new day",
  },
  goal: "Each number counts the ship squares in its line. Ships never touch, even at a corner.",
  means: {
    mouse: "Click once for water, twice for a ship.",
    touch: "Tap once for water, twice for a ship.",
    pad: "(A) once for water, twice for a ship.",
    keys: "Enter once for water, twice for a ship.",
    typing: 'Type "ship C3" or "water row 2".',
  },
  tip: {
    mouse: "Drag to mark a run. Click a number to fill the rest of its line with water.",
    touch: "Drag to mark a run. Tap a number to fill the rest of its line with water.",
    pad: "(Y) leads to a line's number, where (A) fills the rest with water.",
    keys: "Tab on to a line's number to fill the rest of it with water.",
    typing: 'Type "board" to see the grid as text, or "help" for every command.',
  },
  contradiction: {
    touching: (squares) => `${allOf(squares)} touch at a corner, and ships never do.`,
    "given-piece": (squares) => `The squares around ${allOf(squares)} don't fit its shape.`,
    "too-long": ({ length }) => `No ship is ${length} squares long.`,
    "too-many": ({ length }) => `There are too many ships of length ${length}.`,
  } satisfies Record<Contradiction["kind"], (squares: readonly Square[]) => string>,
  over: (line: Line, count: number): string =>
    `${lineName(line)} should have ${count === 0 ? "no ship squares" : `only ${shipSquares(count)}`}.`,
  short: (line: Line, count: number): string =>
    `${lineName(line)} has no room left for its ${shipSquares(count)}.`,
  newDay: "Today's puzzle is out. Finish this one first, and it still counts for your streak.",
  result: (time: string, hintsUsed: number): string => `${time}, with ${hints(hintsUsed)}.`,
  comeBack: (days: number): string => `That's a ${streak(days)}. The next puzzle is out at midnight.`,
  earlyResult: "Solved early, it doesn't count towards the streak.",
  pastResult: "Past days don't count towards the streak.",
  share: (day: Day, side: number, grade: Grade, time: string, hintsUsed: number, days: number): string =>
    `Battleship puzzle, ${fullDate(day)} 🚢 ${side}×${side} ${GRADES[grade]} in ${time}, ${hints(hintsUsed)}${days > 1 ? ` 🔥 ${streak(days)}` : ""}`,

  howTo: {
    title: "How to solve it",
    steps: [
      [
        "Count",
        "The listed fleet is hidden in the grid. Each number is how many squares of its row or column hold a ship.",
      ],
      [
        "Keep apart",
        "Ships are straight, and never touch, even at a corner. A square with a yellow corner is given, shape and all.",
      ],
      [
        "Deduce",
        "Start with the zeros, and the water around each given piece. You never need to guess: Hint gives the next step, and why.",
      ],
    ],
    controlsTitle: "Marking",
    controls:
      "A click or tap turns a square to water, to ship, and back. Drag from a ship square to mark more ship, or from any other to mark water; the right button marks ship at once. A number fills the rest of its line with water. By keyboard, the arrows move, Enter marks, Delete erases, and Ctrl+Z and Ctrl+Y undo and redo.",
    restart: "Start again",
  },
  commands: [
    ["ship C3 C4, water A1 to A4", "Mark squares; C3 alone is like a click"],
    ["water row 2, ship column B", "Mark the rest of a line"],
    ["erase C3, clear", "Unmark a square, or start again"],
    ["undo, redo", "Take a move back, or make it again"],
    ["hint", "See the next step; a second hint marks it"],
    ["board, ships", "Show the grid as text, or the ships still to find"],
    ["puzzle 2026-12-01, quit", "Open a past day, or leave"],
  ] as readonly (readonly [string, string])[],
  key: "# ship, ~ water, . unknown",

  calendar: {
    month: (day: Day): string => date(day, { month: "long", year: "numeric" }),
    weekday: (day: Day): string => date(day, { weekday: "narrow" }),
    earlier: "Earlier month",
    later: "Later month",
    day: {
      fresh: fullDate,
      begun: (day: Day): string => `${fullDate(day)}, begun`,
      solved: (day: Day): string => `${fullDate(day)}, solved`,
    },
    note: (solved: number): string =>
      `${solved} solved. Only a puzzle solved on its own day counts towards the streak.`,
  },

  given: (square: Square): string => `${square} is given, and can't be changed.`,
  notADate: "A puzzle's date is written as 2026-12-01. Here is today's.",
  nothingToRedo: "There is nothing to redo.",
  puzzleSolved: "This puzzle is solved. Past days has more.",
  notNow: 'This is a puzzle. Type "ship C3", "water C3", "hint" or "quit".',
  markMissing: 'Say what those squares are, as in "ship C3 C4" or "water C3 C4".',
  notARun: 'A run has two ends in one row or column, as in "water A1 to A4".',
};
