import { number, plural } from "../../../platform/words/en/grammar";

/** The title's first action, and the cards of its modes. */
export const titleScreen = {
  playClassic: "Play Classic",
  chosen: (choices: string, bot: string): string => `${choices}, against the ${bot}`,
  highScore: "High score",
  best: (score: number): string => `Best ${number(score)}`,
  versus: (first: string, second: string): string => `${first} against ${second}`,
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
    blurb: "With weapons",
    rules: "Fire until you miss. Misses and lost ships earn charges, and charges buy weapons.",
    against: "Play against",
  },
};
