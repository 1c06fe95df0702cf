import { counted } from "../../../platform/words/ru/grammar";
import type * as english from "../en/titleScreen";

export const titleScreen: typeof english.titleScreen = {
  playClassic: "Играть в классику",
  chosen: (choices, bot) => `${choices}, противник — ${bot}`,
  highScore: "Рекорд",
  ways: "Вид игры",
  about: {
    classic: "Один выстрел за ход. Потопите пять кораблей.",
    echo: "Промах сообщает расстояние до корабля.",
    arcade: "Промахи дают оружие.",
  },
  more: "Ещё…",
  rareRules: "Редкие правила",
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
    weapons: "Арсенал",
    rules: "Стреляйте до промаха. Промахи и потери дают заряды, а заряды — оружие.",
    against: "Противник",
  },
};
