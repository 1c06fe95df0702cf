import { number, plural } from "./grammar";

/** The title's first action, and the cards of its modes. */
export const titleScreen = {
  play: "Play",
  playClassic: "Play Classic",
  chosen: (choices: string, bot: string): string => `${choices}, against the ${bot}`,
  highScore: "High score",
  missionAndStars: (mission: number, missions: number, stars: number): string =>
    `Mission ${mission} of ${missions} · ${stars} ${plural(stars, "star", "stars")}`,
  best: (score: number): string => `Best ${number(score)}`,
  versus: (first: string, second: string): string => `${first} against ${second}`,
  friends: {
    title: "Friends",
    blurb: "Here or far away",
    played: (games: number): string => `${games} recent ${plural(games, "game", "games")}`,
    twoPlayers: "Take turns at this screen",
    live: "Send an invite, and play live on two devices",
  },
};
