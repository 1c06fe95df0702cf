import { originOf, type Run } from "./document";
import { plainLesson } from "./lesson";
import { medalsOf } from "./medals";
import { dayIn, MOST, mergePatrols, NO_PATROLS, type PatrolRecords, vesselsOpenedBy } from "./records";
import type { Lesson, Result, SeaResult } from "./result";
import { eventsIn, GRADES, missesIn, type Patrol, type Sea } from "./rules";

function seaResultOf(sea: Sea): SeaResult {
  const { course, log, start } = sea;
  const plots = eventsIn(sea, "plot");
  const rightPlots = plots.filter(({ isRight }) => isRight).length;
  return {
    isHard: course.isHard,
    isFlagship: course.flagship !== undefined,
    isCleared: eventsIn(sea, "cleared").length > 0,
    misses: missesIn(sea),
    par: course.par,
    rightPlots,
    wrongPlots: plots.length - rightPlots,
    ...(log.at(-1)?.after ?? start),
  };
}

export const topGradeIn = ({ gradeWon }: PatrolRecords): number => Math.min(GRADES, gradeWon + 1);

/** `records` are those from before it ended. */
export function resultOf(run: Run, records: PatrolRecords): Result {
  const { counts, patrol } = run;
  const { seed, grade, vessel, tuning, refits, tally, past, sea, stage } = patrol;
  const isWon = stage === "won";
  const medals = counts ? medalsOf(patrol).filter((medal) => !records.medals.includes(medal)) : [];
  const opensGrade = counts && isWon && grade >= topGradeIn(records) && grade < GRADES;
  return {
    ...originOf(run),
    seed,
    grade,
    vessel,
    isWon,
    refits,
    endedAt: Date.now(),
    tuning: tuning.number,
    score: tally.score,
    seas: [...past, sea].map(seaResultOf),
    earned: {
      medals,
      vessels: vesselsOpenedBy(medals).filter((each) => !vesselsOpenedBy([]).includes(each)),
      grade: opensGrade ? grade + 1 : undefined,
    },
    lesson: plainLesson(patrol),
  };
}

/** A patrol is recorded once, however many tabs see it end. */
export function withResult(
  records: PatrolRecords,
  result: Result,
  { past, sea }: Patrol,
  usualInitials: string,
): PatrolRecords {
  if (records.finished.includes(result.id)) return records;
  const { id, day, counts, grade, vessel, score, isWon, endedAt, refits } = result;
  const outcome = { score, sea: sea.course.sea, isWon };
  const initials = records.scores.toSorted((a, b) => b.endedAt - a.endedAt)[0]?.initials ?? usualInitials;
  const won: Partial<PatrolRecords> = {
    scores: score > 0 ? [{ id, grade, vessel, ...outcome, endedAt, initials }] : [],
    gradeWon: isWon ? grade : 0,
    medals: result.earned.medals,
    found: [...new Set([...[...past, sea].flatMap((each) => each.refits), ...refits])],
    wonWith: isWon ? refits : [],
  };
  const tried =
    day && id.startsWith("day-") ? [dayIn(records, day) ?? { day, ...outcome, counts, tries: 0 }] : [];
  const merged = mergePatrols(records, { ...NO_PATROLS, ...(counts && won), days: tried });
  return {
    ...merged,
    days: merged.days.map((each) => (tried.includes(each) ? { ...each, tries: each.tries + 1 } : each)),
    recent: [result, ...records.recent].slice(0, MOST.recent),
    finished: [id, ...records.finished].slice(0, MOST.finished),
  };
}

export const signed = (records: PatrolRecords, id: string, initials: string): PatrolRecords => ({
  ...records,
  scores: records.scores.map((score) =>
    score.id === id ? { ...score, initials: [...initials.toUpperCase()].slice(0, 3).join("") } : score,
  ),
});

export const withLesson = (records: PatrolRecords, id: string, lesson: Lesson): PatrolRecords => ({
  ...records,
  recent: records.recent.map((each) => (each.id === id ? { ...each, lesson } : each)),
});
