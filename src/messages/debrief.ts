import { type Exchange, other, SEATS, type Seat } from "../engine";
import { BOT_FACTS, type DebriefView, isJudged, type MatchView, type Summary, type Verdict } from "../game";
import { shotLine } from "./announcements";
import { capital, counted, isYou, nameOf, percent } from "./names";
import { houseRuleNames } from "./rules";

export const RANDOM_HIDING = "The odds assume a fleet hidden at random.";

/** One shot, with the chance that it had. */
export function verdictText(
  match: MatchView,
  shot: Exchange | undefined,
  verdict: Verdict | undefined,
): string {
  if (!shot) return "Before the first shot.";
  const line = shotLine(match, shot);
  if (!verdict) return `${line} Counting the odds…`;
  const best = `The likeliest was ${verdict.likeliest}, at ${percent(verdict.likeliestChance)}.`;
  if (verdict.chance === 0) return `${line} No ship could have been there. ${best}`;
  const isBest = verdict.chance >= verdict.likeliestChance;
  return `${line} Its chance was ${percent(verdict.chance)}${isBest ? ", the best on offer." : `. ${best}`}`;
}

type Mood = "even" | "lucky" | "unlucky" | "outfoxed";

const ALIKE: Readonly<Record<Mood, string>> = {
  even: "Luck was about even.",
  lucky: "Both sides were lucky.",
  unlucky: "Both sides were unlucky.",
  outfoxed: "Both sides hit less than expected, but against well-hidden fleets.",
};

/** A well-hidden fleet makes its attacker miss more than the odds expect, which is not bad luck. */
function moodOf({ summaries, concealment }: DebriefView, seat: Seat): Mood {
  const { luck } = summaries[seat];
  if (Math.abs(luck) < 1.5) return "even";
  if (luck > 0) return "lucky";
  return concealment && concealment[other(seat)] > 0.05 ? "outfoxed" : "unlucky";
}

function luckText(debrief: DebriefView, seat: Seat): string {
  const [mood, { hits, expected }] = [moodOf(debrief, seat), debrief.summaries[seat]];
  const figures = `${counted(hits, "hit")}, ${expected.toFixed(1)} expected`;
  return mood === "outfoxed" ? `${figures}, against a well-hidden fleet` : `${capital(mood)}: ${figures}`;
}

function luckSentence(match: MatchView, debrief: DebriefView, seat: Seat): string | undefined {
  const [mood, name] = [moodOf(debrief, seat), nameOf(match, seat)];
  if (mood === "even") return undefined;
  if (mood === "outfoxed") return `${name} hit less than expected, but against a well-hidden fleet.`;
  return `${name} ${isYou(match, seat) ? "were" : "was"} ${mood}.`;
}

function heldOutText({ players, rules }: MatchView, owner: Seat, { shots, sankAll }: Summary): string {
  const enemy = players[other(owner)];
  const average = BOT_FACTS[enemy.kind === "bot" ? enemy.bot : "admiral"].averageShots;
  const yardstick = enemy.kind === "bot" ? "" : " against the Admiral";
  const proviso = houseRuleNames(rules).length > 0 ? ", under the classic rules" : "";
  return `Fleet ${sankAll ? "sunk in" : "afloat after"} ${counted(shots, "shot")}; an average one lasts ${average}${yardstick}${proviso}`;
}

function hidingText(concealment: number): string {
  if (Math.abs(concealment) < 0.03) return "As exposed as an average fleet";
  return `${percent(Math.abs(concealment))} ${concealment > 0 ? "less" : "more"} exposed than an average fleet`;
}

/** Each figure's name, and how it reads for one player. */
export function summaryRows(
  match: MatchView,
  debrief: DebriefView,
  seat: Seat,
): readonly (readonly [string, string])[] {
  const { summaries, concealment } = debrief;
  const own = summaries[seat];
  return [
    ["Aim", own.shots > 0 ? `${percent(Math.min(1, own.aim))} of the best chances on offer` : "No shots"],
    ["Luck", luckText(debrief, seat)],
    ["Best shot", own.best ? `${own.best.square}, a hit at ${percent(own.best.chance)}` : "No hits"],
    ["Wasted", own.wasted > 0 ? `${counted(own.wasted, "shot")} where no ship could be` : "None"],
    ["Held out", isJudged(debrief) ? heldOutText(match, seat, summaries[other(seat)]) : "…"],
    ["Hiding", concealment ? hidingText(concealment[seat]) : "…"],
  ];
}

/** Luck or skill, in a sentence or two. */
export function conclusion(match: MatchView, debrief: DebriefView): string {
  const {
    summaries: [a, b],
    verdicts,
  } = debrief;
  if (!isJudged(debrief)) return `Judging shot ${verdicts.filter(Boolean).length} of ${verdicts.length}…`;
  if (a.shots === 0 || b.shots === 0) return "Too few shots to compare.";
  const lead = a.aim - b.aim;
  const aim =
    Math.abs(lead) < 0.05 ? "Aim was about equal." : `${nameOf(match, lead > 0 ? 0 : 1)} aimed better.`;
  const mood = moodOf(debrief, 0);
  if (mood === moodOf(debrief, 1)) return `${aim} ${ALIKE[mood]}`;
  return [aim, ...SEATS.flatMap((seat) => luckSentence(match, debrief, seat) ?? [])].join(" ");
}

/** The whole summary, for a front end that has only text. */
export function debriefText(match: MatchView, debrief: DebriefView): string {
  const players = SEATS.map((seat) =>
    [
      nameOf(match, seat),
      ...summaryRows(match, debrief, seat).map(([name, text]) => `  ${name.padEnd(11)}${text}`),
    ].join("\n"),
  );
  return [conclusion(match, debrief), ...players, RANDOM_HIDING].join("\n\n");
}
