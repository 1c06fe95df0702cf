export const entry = {
  title: "Table adviser",
  blurb: "Advice for a game on a real board or on paper",
  answers: "answers in the adviser's game",
  opponent: "fleets that the adviser remembers",
  vocabulary: {
    verbs: { assist: "assist, adviser, advisor, table adviser" },
    assist: {
      undo: "undo",
      new: "new, new game",
      again: "again, play again, rematch",
      quit: "quit, exit",
      help: "help, commands, how play",
      board: "board, draw, draw board, show board, grid, map",
      ships: "ships, ships left, status, fleet",
    },
  },
  stored: "The table adviser's game",
  command: ["assist", "Get the Admiral's advice for a game on a real board"] satisfies [string, string],
};
