import type { Habit } from "../../../engine";
import { allOf, percent } from "../../../platform/words/en/grammar";
import type { Person } from "../../../platform/words/person";
import type { Lesson, LessonKind } from "../../debrief/lessons";
import { HABITS } from "./advice";

const whose = ({ name, isYou }: Person): string => (isYou ? "your" : `${name}'s`);

function had({ verdict: { square, chance, exact } }: Lesson): string {
  const figure = percent(chance, exact).replace("about ", "");
  if (chance === 1) return `${square} was ${exact ? "" : "all but "}certain`;
  if (!/^\d/.test(figure)) return `${square} had a chance of ${figure}`;
  return `${square} had ${exact ? "" : "about "}${/^(8|11%|18%)/.test(figure) ? "an" : "a"} ${figure} chance`;
}

const better = ({ verdict, isBesideHit }: Lesson, { isYou }: Person): string =>
  `${isBesideHit ? `next to ${isYou ? "your" : "the"} hit, ` : ""}${verdict.likeliest} had ${percent(verdict.likeliestChance, verdict.exact)}`;
const compared = (lesson: Lesson, person: Person): string => `${had(lesson)}; ${better(lesson, person)}.`;

type Words = Readonly<Record<Exclude<LessonKind, "habit">, (lesson: Lesson, person: Person) => string>>;

const titles: Words = {
  wasted: (_, { name }) => `${name} fired where nothing could be`,
  offDiamonds: (_, { name }) => `${name} fired off the diamonds`,
  leftWounded: (_, { name }) => `${name} left a wounded ship`,
  wrongSide: (_, { name }) => `${name} tried the less likely side`,
  unlikely: (_, { name }) => `${name} passed over better water`,
  found: (_, { name }) => `${name} looked in the right place`,
  followed: (_, { name }) => `${name} followed up a hit`,
  lucky: (_, { name }) => `${name} hit at long odds`,
};

const sentences: Words = {
  wasted: (lesson, person) =>
    `No ship could have been on ${lesson.verdict.square}; ${better(lesson, person)}.`,
  offDiamonds: (lesson, person) => `${had(lesson)}; on a diamond, ${better(lesson, person)}.`,
  leftWounded: compared,
  wrongSide: compared,
  unlikely: compared,
  found: (lesson) => `With no hit to follow, ${had(lesson)}, among the best on the board. It hit.`,
  followed: (lesson) => `${had(lesson)}, among the best on the board. It hit.`,
  lucky: (lesson) => `${had(lesson)}, and hit all the same.`,
};

export const lessons = {
  title: "The moments that mattered",
  none: "No shot stood out in this game.",
  label: {
    worst: (person: Person): string => `${whose(person)} costliest`,
    mistake: (): string => "a costly miss",
    good: (person: Person): string => `${whose(person)} best aimed`,
    lucky: (): string => "a lucky hit",
    habit: (): string => "how it found you",
  },
  heading: (shot: number, label: string): string => `Shot ${shot} · ${label}`,
  numbering: "Each side's shots are numbered separately.",
  tab: (shot: number): string => `Shot ${shot}`,
  titles,
  sentences,
  habitTitle: (habits: readonly Habit[]): string =>
    `You ${allOf(habits.slice(0, 2).map((habit) => HABITS[habit]))}`,
  habitSentence: (lesson: Lesson, games: number): string =>
    `The Admiral remembered ${games} of your games. By what it had learned, ${had(lesson)}.`,
  chance: (whole: number): string => `${whole}%`,
  aims: (first: string, firstAim: number, second: string, secondAim: number): string =>
    `Aim: ${first} (${percent(firstAim)}) · ${second} (${percent(secondAim)})`,
  progress: "Shots judged",
  tryFromHere: "Try from here",
  showShot: "Show the shot",
  everyShot: "Every shot",
  moments: "Moments",
  practice: "Practice, unscored",
  offer: (shot: number): string => `Type "try shot ${shot}" to play on from there, unscored.`,
  cannotTry: 'That takes a shot of a finished game played on this device, as in "try shot 14".',
};
