import { counted } from "../../../../platform/words/ru/grammar";
import type * as english from "../en/entry";

const starsGenitive = counted("звезды", "звёзд");

export const entry: typeof english.entry = {
  title: "Кампания",
  blurb: counted("миссия", "миссии", "миссий"),
  stars: (won, most) => `${won} из ${starsGenitive(most)}`,
  missionAndStars: (mission, missions, stars) =>
    `Миссия ${mission} из ${missions} · ${counted("звезда", "звезды", "звёзд")(stars)}`,
  starsWon: "звёзды кампании",
  missionMissing: "Назовите номер: «миссия 3». «Кампания» покажет все миссии.",
  badMission: (text, most) => `Не учтено mission=${text}: укажите число от 1 до ${most}.`,
  vocabulary: {
    verbs: { campaign: "кампания, миссии", mission: "миссия, миссию", next: "дальше, далее, следующая" },
    objects: { mission: "номер", next: "миссия" },
  },
  stored: "кампанию",
  command: ["кампания, миссия 3", "Все миссии или одна; потом «ещё раз» или «дальше»"],
};
