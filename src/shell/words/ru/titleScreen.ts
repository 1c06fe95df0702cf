import { counted, number } from "../../../platform/words/ru/grammar";
import type * as english from "../en/titleScreen";

export const titleScreen: typeof english.titleScreen = {
  playClassic: "Играть в классику",
  chosen: (choices, bot) => `${choices}, противник — ${bot}`,
  highScore: "Рекорд",
  best: (score) => `Рекорд: ${number(score)}`,
  versus: (first, second) => `${first} — ${second}`,
  friends: {
    title: "Друзья",
    blurb: "Рядом и вдали",
    played: counted("партия", "партии", "партий"),
    twoPlayers: "По очереди за этим экраном",
    waiting: "Открытые вызовы",
    waitingCount: counted("открытый вызов", "открытых вызова", "открытых вызовов"),
    remove: "Удалить",
    removeEntry: (entry) => `Удалить: ${entry}`,
  },
  arcade: {
    blurb: "С оружием",
    rules: "Стреляйте до промаха. Промахи и потери дают заряды, а заряды — оружие.",
    against: "Противник",
  },
};
