export const streak = (days: number): string => `${days}-day streak`;

export const entry = {
  title: "Daily puzzle",
  card: {
    fresh: "A new one each day",
    begun: "Today's is begun",
    keepUp: (days: number): string => `Keep your ${streak(days)}`,
    solved: (days: number): string => `Solved · ${streak(days)}`,
  },
  puzzles: "puzzles",
  vocabulary: {
    verbs: { puzzle: "puzzle, daily, daily puzzle, play puzzle" },
    objects: { puzzle: "today, for" },
    puzzle: { ship: "ship, s", water: "water, w, sea", unknown: "erase, clear, unknown", redo: "redo" },
  },
  stored: "Your puzzles and streak",
  command: ["puzzle, puzzle 2026-12-01", "Solve the daily puzzle, or a past day's"] satisfies [
    string,
    string,
  ],
};
