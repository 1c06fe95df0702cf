import { allOf, percent } from "../../../platform/words/de/grammar";
import type { Person } from "../../../platform/words/person";
import type { Lesson } from "../../debrief/lessons";
import type * as en from "../en/lessons";
import { HABITS } from "./advice";

const had = ({ verdict: { square, chance, exact } }: Lesson): string =>
  chance === 1
    ? `${square} war ${exact ? "" : "so gut wie "}sicher`
    : `${square} hatte ${percent(chance, exact)} Chance`;
const better = ({ verdict, isBesideHit }: Lesson): string =>
  `${verdict.likeliest}${isBesideHit ? " neben dem Treffer" : ""} hatte ${percent(verdict.likeliestChance, verdict.exact)}`;
const compared = (lesson: Lesson): string => `${had(lesson)}; ${better(lesson)}.`;
const did =
  (action: string) =>
  (_: Lesson, { name, isYou }: Person): string =>
    `${isYou ? "Du hast" : `${name} hat`} ${action}`;

export const lessons: typeof en.lessons = {
  title: "Die entscheidenden Momente",
  none: "In diesem Spiel ragte kein Schuss heraus.",
  label: {
    worst: ({ name, isYou }) => (isYou ? "dein teuerster" : `${name}: der teuerste`),
    mistake: () => "ein teurer Fehlschuss",
    good: ({ name, isYou }) => (isYou ? "dein klügster" : `${name}: der klügste`),
    lucky: () => "ein Glückstreffer",
    habit: () => "so fand er dich",
  },
  heading: (shot, label) => `Schuss ${shot} · ${label}`,
  numbering: "Jede Seite zählt ihre eigenen Schüsse.",
  tab: (shot) => `Schuss ${shot}`,
  titles: {
    wasted: did("ins Leere gezielt"),
    offDiamonds: did("neben die Rauten gezielt"),
    leftWounded: did("nicht nachgesetzt"),
    wrongSide: did("die schlechtere Seite gewählt"),
    unlikely: did("bessere Felder übersehen"),
    found: did("am richtigen Ort gesucht"),
    followed: did("nachgesetzt"),
    lucky: did("mit Glück getroffen"),
  },
  sentences: {
    wasted: (lesson) => `Auf ${lesson.verdict.square} konnte kein Schiff liegen; ${better(lesson)}.`,
    offDiamonds: (lesson) => `${had(lesson)}; ${better(lesson)} und lag auf einer Raute.`,
    leftWounded: compared,
    wrongSide: compared,
    unlikely: compared,
    found: (lesson) => `${had(lesson)} und gehörte auch ohne Spur zu den besten Feldern. Treffer.`,
    followed: (lesson) => `${had(lesson)} und gehörte zu den besten Feldern. Treffer.`,
    lucky: (lesson) => `${had(lesson)} und war trotzdem ein Treffer.`,
  },
  habitTitle: (habits) => `Du ${allOf(habits.slice(0, 2).map((habit) => HABITS[habit]))}`,
  habitSentence: (lesson, games) =>
    `Der Admiral kannte ${games} deiner Spiele. Sein Schluss daraus: ${had(lesson)}.`,
  chance: (whole) => `${whole}%`,
  aims: (first, firstAim, second, secondAim) =>
    `Zielen: ${first} (${percent(firstAim)}) · ${second} (${percent(secondAim)})`,
  progress: "Bewertete Schüsse",
  tryFromHere: "Ab hier üben",
  showShot: "Schuss zeigen",
  everyShot: "Alle Schüsse",
  moments: "Momente",
  practice: "Übung, ohne Wertung",
  offer: (shot) => `Schreib „übe Schuss ${shot}“, um ab dort ohne Wertung weiterzuspielen.`,
  cannotTry: "Dazu braucht es einen Schuss aus einem hier beendeten Spiel, etwa „übe Schuss 14“.",
};
