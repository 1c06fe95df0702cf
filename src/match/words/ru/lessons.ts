import type { Person } from "../../../platform/words/person";
import { allOf, capital, gamesAccusative, percent, sq } from "../../../platform/words/ru/grammar";
import type { Lesson } from "../../debrief/lessons";
import type * as english from "../en/lessons";
import { HABITS } from "./advice";

const had = ({ verdict: { square, chance, exact } }: Lesson): string =>
  chance === 1
    ? `${sq(square)} — ${exact ? "" : "почти "}верное попадание`
    : `${sq(square)}: шанс ${percent(chance, exact)}`;
const better = ({ verdict, isBesideHit }: Lesson): string =>
  `у ${sq(verdict.likeliest)}${isBesideHit ? ", рядом с попаданием," : ""} было ${percent(verdict.likeliestChance, verdict.exact)}`;
const compared = (lesson: Lesson): string => `${had(lesson)}, а ${better(lesson)}.`;

const titled =
  (title: string) =>
  (_: Lesson, { name, isYou }: Person): string =>
    isYou ? capital(title) : `${name}: ${title}`;

export const lessons: typeof english.lessons = {
  title: "Решающие моменты",
  none: "В этой партии выделить нечего.",
  label: {
    worst: ({ name, isYou }) => (isYou ? "ваш худший" : `худший (${name})`),
    mistake: () => "дорогой промах",
    good: ({ name, isYou }) => (isYou ? "ваш лучший расчёт" : `лучший расчёт (${name})`),
    lucky: () => "повезло",
    habit: () => "как вас нашли",
  },
  heading: (shot, label) => `Выстрел ${shot} · ${label}`,
  numbering: "У каждой стороны свой счёт выстрелов.",
  tab: (shot) => `№ ${shot}`,
  titles: {
    wasted: titled("выстрел в пустоту"),
    offDiamonds: titled("выстрел мимо ромбов"),
    leftWounded: titled("раненый не добит"),
    wrongSide: titled("заход не с той стороны"),
    unlikely: titled("были клетки получше"),
    found: titled("поиск в верном месте"),
    followed: titled("по горячему следу"),
    lucky: titled("шальное попадание"),
  },
  sentences: {
    wasted: (lesson) => `На ${sq(lesson.verdict.square)} корабля быть не могло, а ${better(lesson)}.`,
    offDiamonds: (lesson) => `${had(lesson)}, а на ромбе, ${better(lesson)}.`,
    leftWounded: compared,
    wrongSide: compared,
    unlikely: compared,
    found: (lesson) => `Добивать было некого. ${had(lesson)}, это один из лучших ходов. Есть!`,
    followed: (lesson) => `${had(lesson)}, это один из лучших ходов. Есть!`,
    lucky: (lesson) => `${had(lesson)} — и всё же в цель.`,
  },
  habitTitle: (habits) => `Вы ${allOf(habits.slice(0, 2).map((habit) => HABITS[habit]))}`,
  habitSentence: (lesson, games) =>
    `Адмирал помнил ${gamesAccusative(games)} с вами. По его расчётам, ${had(lesson)}.`,
  chance: (whole) => `${whole}%`,
  aims: (first, firstAim, second, secondAim) =>
    `Расчёт: ${first} (${percent(firstAim)}) · ${second} (${percent(secondAim)})`,
  progress: "Оценено выстрелов",
  tryFromHere: "Переиграть",
  showShot: "Показать",
  everyShot: "Все ходы",
  moments: "Моменты",
  practice: "Тренировка, без очков",
  offer: (shot) => `Введите «переиграть ${shot}», чтобы сыграть с этого выстрела без очков.`,
  cannotTry: "Нужен номер выстрела из партии, доигранной на этом устройстве: «переиграть 14».",
};
