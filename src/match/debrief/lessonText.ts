import { personAt } from "../text";
import type { DebriefView, MatchView } from "../view";
import { t } from "../words";
import type { Lesson, LessonKind } from "./lessons";

export type Tone = "mistake" | "good" | "lucky" | "habit";

const TONES: Readonly<Record<LessonKind, Tone>> = {
  wasted: "mistake",
  leftWounded: "mistake",
  wrongSide: "mistake",
  unlikely: "mistake",
  found: "good",
  followed: "good",
  lucky: "lucky",
  habit: "habit",
};

export interface LessonWords {
  readonly tone: Tone;
  readonly heading: string;
  readonly title: string;
  readonly sentence: string;
}

export function lessonWords(match: MatchView, debrief: DebriefView, lesson: Lesson): LessonWords {
  const { kind, verdict } = lesson;
  const [tone, person] = [TONES[kind], personAt(match, verdict.by)];
  const isFirst = debrief.lessons.find((each) => TONES[each.kind] === tone) === lesson;
  const label = isFirst && tone === "mistake" ? "worst" : isFirst && tone === "good" ? "best" : tone;
  const heading = t.lessons.heading(verdict.number, t.lessons.label[label](person));
  if (kind !== "habit")
    return {
      tone,
      heading,
      title: t.lessons.titles[kind](lesson, person),
      sentence: t.lessons.sentences[kind](lesson, person),
    };
  const sentence = t.lessons.habitSentence(lesson, Number(debrief.remembered));
  return { tone, heading, title: t.lessons.habitTitle(debrief.habits), sentence };
}

/** The moments that mattered, a paragraph each, for a front end that has only text. */
export const lessonsText = (match: MatchView, debrief: DebriefView): readonly string[] =>
  debrief.lessons.map((lesson) => {
    const { heading, title, sentence } = lessonWords(match, debrief, lesson);
    return `${heading}\n  ${title}\n  ${sentence}`;
  });
