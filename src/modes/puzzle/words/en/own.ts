/** A puzzle that the player brings. */
export const ownPuzzle = {
  title: "Your puzzle",
  button: "Your own",
  label: "Paste a puzzle here, or drop its file",
  key: ". unknown, ~ water, o one-square ship, < > ^ v ends, + middle, # any ship square, ? no count. Counts go on either side, and CSV works too.",
  choose: "Choose a file",
  start: "Solve it",
  startAnyway: "Solve it anyway",
  earlier: "Your earlier puzzles",
  solutions: {
    one: "It has exactly one solution.",
    several: "It has several solutions, so logic alone won't settle it. Any of them counts.",
    some: "It has a solution, but is too open to tell whether there are more. Any of them counts.",
  },
  tooOpen: "The search reached its limit without finding a solution. Give more squares or counts.",
  tooLarge: (side: number, length: number): string =>
    `Here a puzzle may be up to ${side}×${side}, with ships up to ${length} long. "battleship solve" takes larger ones.`,
  unreadable: "That file can't be read.",
  badLink: "The puzzle in that link can't be played. Here is today's.",
  result: "Your own puzzles leave the streak as it is.",
  share: (size: string, result: string): string => `Battleship puzzle 🚢 ${size}: ${result}`,
};
