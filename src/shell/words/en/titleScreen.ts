import { plural } from "../../../platform/words/en/grammar";

/** The title's first action, and the cards of its modes. */
export const titleScreen = {
  playClassic: "Play Classic",
  chosen: (choices: string, bot: string): string => `${choices}, against the ${bot}`,
  highScore: "High score",
  ways: "Way to play",
  about: {
    classic: "One shot a turn. Sink five ships.",
    echo: "A miss tells how far off the nearest ship is.",
    arcade: "Misses earn weapons.",
  },
  more: "More…",
  rareRules: "Rarer rules",
  friends: {
    title: "Friends",
    blurb: "Here or far away",
    played: (games: number): string => `${games} recent ${plural(games, "game", "games")}`,
    twoPlayers: "Take turns at this screen",
    waiting: "Challenges waiting",
    waitingCount: (count: number): string => `${count} ${plural(count, "challenge", "challenges")} waiting`,
    remove: "Remove",
    removeEntry: (entry: string): string => `Remove ${entry}`,
  },
  arcade: {
    weapons: "See the arsenal",
    rules: "Fire until you miss. Misses and lost ships earn charges, and charges buy weapons.",
    against: "Play against",
  },
};
