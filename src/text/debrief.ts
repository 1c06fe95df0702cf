import { type Exchange, other, SEATS, type Seat } from "../engine";
import { BOT_FACTS, type DebriefView, type MatchView, type Summary, type Verdict } from "../game";
import { shotLine } from "./announcements";
import { capital, counted, isYou, nameOf, percent } from "./names";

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

const moodOf = ({ luck }: Summary): "even" | "lucky" | "unlucky" =>
  Math.abs(luck) < 1.5 ? "even" : luck > 0 ? "lucky" : "unlucky";

function luckText(own: Summary): string {
  return `${capital(moodOf(own))}: ${counted(own.hits, "hit")}, ${own.expected.toFixed(1)} expected`;
}

/** A well-hidden fleet makes its attacker miss more than the odds expect, which is not bad luck. */
function luckSentence(
  match: MatchView,
  seat: Seat,
  own: Summary,
  targetConcealment: number,
): string | undefined {
  const mood = moodOf(own);
  if (mood === "even") return undefined;
  const name = nameOf(match, seat);
  if (mood === "unlucky" && targetConcealment > 0.05)
    return `${name} hit less than expected, but against a well-hidden fleet.`;
  return `${name} ${isYou(match, seat) ? "were" : "was"} ${mood}.`;
}

function heldOutText({ players }: MatchView, owner: Seat, { shots, sankAll }: Summary): string {
  const enemy = players[other(owner)];
  const average = BOT_FACTS[enemy.kind === "bot" ? enemy.bot : "admiral"].averageShots;
  const shooter = enemy.kind === "bot" ? "this bot" : "the best bot";
  return `${sankAll ? "Sunk in" : "Afloat after"} ${counted(shots, "shot")}; ${shooter} usually needs ${average}`;
}

function hidingText(concealment: number): string {
  if (Math.abs(concealment) < 0.03) return "As exposed as an average fleet";
  return `${percent(Math.abs(concealment))} ${concealment > 0 ? "less" : "more"} exposed than an average fleet`;
}

/** Each figure's name, and how it reads for one player. */
export function summaryRows(
  match: MatchView,
  { summaries, concealment }: DebriefView,
  seat: Seat,
): readonly (readonly [string, string])[] {
  const own = summaries[seat];
  return [
    ["Aim", own.shots > 0 ? `${percent(Math.min(1, own.aim))} of the best chances on offer` : "No shots"],
    ["Luck", luckText(own)],
    ["Best shot", own.best ? `${own.best.square}, a hit at ${percent(own.best.chance)}` : "No hits"],
    ["Wasted", own.wasted > 0 ? `${counted(own.wasted, "shot")} where no ship could be` : "None"],
    ["Held out", heldOutText(match, seat, summaries[other(seat)])],
    ["Hiding", concealment ? hidingText(concealment[seat]) : "…"],
  ];
}

/** Luck or skill, in a sentence or two. */
export function conclusion(match: MatchView, { summaries, concealment, verdicts }: DebriefView): string {
  const [a, b] = summaries;
  const judged = verdicts.filter(Boolean).length;
  if (judged < verdicts.length || !concealment) return `Judging shot ${judged} of ${verdicts.length}…`;
  if (a.shots === 0 || b.shots === 0) return "Too few shots to compare.";
  const lead = a.aim - b.aim;
  const aim =
    Math.abs(lead) < 0.05 ? "Aim was about equal." : `${nameOf(match, lead > 0 ? 0 : 1)} aimed better.`;
  const luck = SEATS.flatMap(
    (seat) => luckSentence(match, seat, summaries[seat], concealment[other(seat)]) ?? [],
  );
  return [aim, ...(luck.length > 0 ? luck : ["Luck was about even."])].join(" ");
}
