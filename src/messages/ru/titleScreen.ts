import type * as english from "../en/titleScreen";
import { counted, number } from "./grammar";

export const titleScreen: typeof english.titleScreen = {
  play: "Играть",
  playClassic: "Играть в классику",
  chosen: (choices, bot) => `${choices}, противник — ${bot}`,
  highScore: "Рекорд",
  missionAndStars: (mission, missions, stars) =>
    `Миссия ${mission} из ${missions} · ${counted("звезда", "звезды", "звёзд")(stars)}`,
  best: (score) => `Рекорд: ${number(score)}`,
  versus: (first, second) => `${first} — ${second}`,
  friends: {
    title: "Друзья",
    blurb: "Рядом и вдали",
    played: counted("партия", "партии", "партий"),
    twoPlayers: "По очереди за этим экраном",
    live: "Пригласите друга и играйте на двух устройствах",
  },
};
