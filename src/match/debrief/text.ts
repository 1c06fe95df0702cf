import { type Exchange, other, presetOf, SEATS, type Seat } from "../../engine";
import { BOT_FACTS, ownNumber } from "../model";
import { houseRuleNames, nameOf, personAt, shotLine, weaponBehind, weaponLine } from "../text";
import type { DebriefView, MatchView } from "../view";
import { t } from "../words";
import type { Summary, Verdict } from "./analysis";
import type { Lesson, LessonKind } from "./lessons";

/** One shot, with the chance that it had. */
export function verdictText(
  match: MatchView,
  shot: Exchange | undefined,
  verdict: Verdict | undefined,
): string {
  if (!shot) return t.debrief.beforeFirst;
  const use = weaponBehind(match, shot);
  const line = use ? `${weaponLine(match, use)} ${shotLine(match, shot)}` : shotLine(match, shot);
  if (!verdict) return `${line} ${t.advice.counting}`;
  const { chance, exact, likeliest, likeliestChance } = verdict;
  // Its squares were chosen together, so none is compared with the likeliest.
  if (use) return `${line} ${t.debrief.chanceAtLaunch(chance, exact)}`;
  const best = t.debrief.likeliest(likeliest, likeliestChance, exact);
  if (chance === 0 && exact) return `${line} ${t.debrief.noChance} ${best}`;
  if (chance >= likeliestChance) return `${line} ${t.debrief.bestChance(chance, exact)}`;
  // Chances this close could be printed as the same figure.
  if (likeliestChance - chance < 0.01) return `${line} ${t.debrief.nearBestChance(chance, exact)}`;
  return `${line} ${t.debrief.chance(chance, exact)} ${best}`;
}

/** Whose shot is on show, and which of their own it is. */
export function stepText(match: MatchView, { history, step }: DebriefView): string {
  const shooter = history[step - 1]?.by;
  if (shooter === undefined) return "";
  const fired = history.filter(({ by }) => by === shooter).length;
  return t.report.shotOf(nameOf(match, shooter), ownNumber(history, step), fired);
}

type Mood = "even" | "lucky" | "unlucky" | "outfoxed" | "informed" | "maybeInformed";

/** A well-hidden fleet makes its attacker miss more than the odds expect, which is not bad luck. Nor is knowing a habit good luck. */
function moodOf({ summaries, concealment, habits, remembered }: DebriefView, seat: Seat): Mood {
  const { luck } = summaries[seat];
  if (seat === 1 && habits.length > 0 && luck > -1.5) return "informed";
  if (Math.abs(luck) < 1.5) return "even";
  if (luck > 0) return seat === 1 && remembered === "unknown" ? "maybeInformed" : "lucky";
  return concealment[other(seat)] > 0.05 ? "outfoxed" : "unlucky";
}

function heldOutText({ players, rules }: MatchView, owner: Seat, { shots, sankAll }: Summary): string {
  const enemy = players[other(owner)];
  return t.debrief.heldOut({
    shots,
    isSunk: sankAll,
    average:
      presetOf(rules) === "classic" && rules.miss !== "echo"
        ? BOT_FACTS[enemy.kind === "bot" ? enemy.bot : "admiral"].averageShots
        : undefined,
    facedBot: enemy.kind === "bot",
    isClassic: houseRuleNames(rules).length === 0,
  });
}

/** Each figure's name, and how it reads for one player. */
export function summaryRows(
  match: MatchView,
  debrief: DebriefView,
  seat: Seat,
): readonly (readonly [string, string])[] {
  const { summaries } = debrief;
  const own = summaries[seat];
  const { luckiest } = own;
  const { rows } = t.debrief;
  return [
    [rows.aim, own.shots > 0 ? t.debrief.aim(Math.min(1, own.aim)) : t.debrief.noShots],
    [rows.luck, t.debrief.luck[moodOf(debrief, seat)](own.hits, own.expected)],
    [
      rows.luckiest,
      luckiest ? t.debrief.luckiest(luckiest.square, luckiest.chance, luckiest.exact) : t.debrief.noHits,
    ],
    [rows.worst, own.worst ? t.debrief.worst(own.worst) : t.debrief.noWorst],
    [rows.wasted, t.debrief.wasted(own.wasted)],
    [rows.heldOut, debrief.isDone ? heldOutText(match, seat, summaries[other(seat)]) : "…"],
  ];
}

/** Luck or skill, in a sentence or two. */
export function conclusion(match: MatchView, debrief: DebriefView): string {
  const { summaries, verdicts } = debrief;
  const [a, b] = summaries;
  if (!debrief.isDone) return t.debrief.judging(verdicts.filter(Boolean).length / (verdicts.length || 1));
  if (a.shots === 0 || b.shots === 0) {
    // In a replay from the arena, one side fires alone.
    const hunter = a.sankAll ? a : b;
    return hunter.sankAll ? t.debrief.aim(hunter.aim) : t.debrief.tooFew;
  }
  const lead = a.aim - b.aim;
  const aim =
    Math.abs(lead) < 0.05 ? t.debrief.equalAim : t.debrief.betterAim(personAt(match, lead > 0 ? 0 : 1));
  const mood = moodOf(debrief, 0);
  if (mood === moodOf(debrief, 1) && mood !== "informed" && mood !== "maybeInformed")
    return `${aim} ${t.debrief.both[mood]}`;
  const luck = SEATS.flatMap((seat) => {
    const own = moodOf(debrief, seat);
    return own === "even" ? [] : t.debrief.one[own](personAt(match, seat));
  });
  return [aim, ...luck].join(" ");
}

/** What the odds rest on. */
export const oddsNote = ({ remembered }: DebriefView): string =>
  remembered === "unknown"
    ? t.debrief.noMemory
    : remembered > 0
      ? t.debrief.byMemory
      : t.debrief.randomHiding;

/** The whole summary, for a front end that has only text. */
export function debriefText(match: MatchView, debrief: DebriefView, canTry: boolean): string {
  const width = Math.max(...Object.values(t.debrief.rows).map(({ length }) => length)) + 1;
  const players = SEATS.map((seat) =>
    [
      nameOf(match, seat),
      ...summaryRows(match, debrief, seat).map(([name, text]) => `  ${name.padEnd(width)}${text}`),
    ].join("\n"),
  );
  const first = debrief.lessons.find(
    ({ verdict }) => verdict.by === (match.seating === "solo" ? 0 : match.active),
  );
  const offer = canTry && first ? [t.lessons.offer(first.verdict.number)] : [];
  return [
    conclusion(match, debrief),
    ...lessonsText(match, debrief),
    ...players,
    oddsNote(debrief),
    ...offer,
  ].join("\n\n");
}

export type Tone = "mistake" | "good" | "lucky" | "habit";

const TONES: Readonly<Record<LessonKind, Tone>> = {
  wasted: "mistake",
  leftWounded: "mistake",
  wrongSide: "mistake",
  offDiamonds: "mistake",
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
  const label = isFirst && tone === "mistake" ? "worst" : tone;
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
const lessonsText = (match: MatchView, debrief: DebriefView): readonly string[] =>
  debrief.lessons.map((lesson) => {
    const { heading, title, sentence } = lessonWords(match, debrief, lesson);
    return `${heading}\n  ${title}\n  ${sentence}`;
  });
