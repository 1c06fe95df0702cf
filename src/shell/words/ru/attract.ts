import { shotCount } from "../../../platform/words/ru/grammar";
import type * as english from "../en/attract";

export const attract: typeof english.attract = {
  tagline: "Найдите их флот, пока не нашли ваш",
  joined: {
    classic: "Классика · финал боя",
    echo: "Эхо · число — это шаги от промаха до ближайшего корабля",
    arcade: "Аркада · финал боя",
  },
  vacant: "Место для вас",
  rival: {
    cadet: "Одолеете Курсанта?",
    lieutenant: "Одолеете Лейтенанта?",
    captain: "Одолеете Капитана?",
    admiral: "Одолеете Адмирала?",
  },
  average: (shots) => `Он топит флот примерно за ${shotCount(shots)}.`,
  ownBest: (shots) => `Ваш рекорд — ${shots}.`,
  echo: "Каждый промах — подсказка",
  echoDetail: "Сыграйте в «Эхо» и вычислите их флот.",
  arcade: "Калибр покрупнее",
  arcadeDetail: "В «Аркаде» стреляют до промаха.",
};
