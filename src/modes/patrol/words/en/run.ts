import { number, SHIP } from "../../../../platform/words/en/grammar";
import type { LessonWords } from "../../result";

const lesson: LessonWords = {
  sureSquare: ({ sea, fired, better }) =>
    `In sea ${sea} you missed at ${fired} while ${better} was a sure hit. Sure hits are free, so take them first.`,
  markedWater: ({ sea, fired }) =>
    `In sea ${sea} you fired at ${fired}, which was already marked as water. That always costs hull.`,
  surePlot: ({ sea, ship, points }) =>
    `In sea ${sea} the ${SHIP[ship]} had only one place left, and you fired at it. A plot would have scored ${number(points)} and raised the multiplier.`,
  longPlot: ({ sea, ship, chance }) =>
    `In sea ${sea} your plot of the ${SHIP[ship]} had a chance of ${chance || "under 1"}%. Another shot first would have told you more.`,
  betterSquare: ({ sea, fired, chance, better, best }) =>
    `In sea ${sea} you missed at ${fired}, a chance of ${chance}%, while ${better} had ${best}%.`,
  bestMove: ({ sea, points }) =>
    `Your best move came in sea ${sea}, and scored ${number(points)}. The fewer hits a ship has when you plot it, the more it pays.`,
  noHit: () => "You hit nothing this time. After a miss, fire on its diamond: a ship lies somewhere on it.",
};

export const run = {
  tooMany: (most: number): string =>
    `You have ${most} unfinished patrols. Finish or resign one before you start another.`,
  noSuchGrade: (grades: number): string => `The grades run from 1 to ${grades}.`,
  gradeLocked: (grade: number): string => `Complete a patrol at grade ${grade - 1} to open grade ${grade}.`,
  vesselLocked: "That ship isn't open yet. The port shows the feat that opens it.",
  badDate: "That is not a patrol's date. Write one like 2027-01-05.",
  farDate: "That day's patrol is more than a year away.",
  movedOn: "This patrol has moved on in another tab, so that move was not made. You are now up to date.",
  otherTuning:
    "This link was made under other patrol rules, so your seas and scores may differ from your friend's.",
  badLink: {
    oversized: "This patrol link is too long to be one of ours.",
    newer: "This patrol link is from a newer version.",
    damaged: "This patrol link is damaged or cut short. Ask for it again.",
    illegal: "This link describes a patrol that can't be sailed.",
  },
  share: {
    title: (grade: number): string => `Battleship Patrol, grade ${grade}`,
    daily: (day: string, counts: boolean): string =>
      `Battleship Daily Patrol ${day}${counts ? "" : " (practice)"}`,
    won: (score: number): string => `Patrol complete. Score ${number(score)}.`,
    lost: (sea: number, score: number): string => `Patrol over in sea ${sea}. Score ${number(score)}.`,
  },
  lesson,
};
