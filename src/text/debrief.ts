import { type Exchange, other, type Seat } from "../engine";
import { BOT_FACTS, type DebriefView, type MatchView, type Summary, type Verdict } from "../game";
import { shotLine } from "./announcements";
import { counted, isYou, nameOf, percent } from "./names";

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

function luckText({ hits, expected, luck }: Summary): string {
  const mood = Math.abs(luck) < 1.5 ? "Even" : luck > 0 ? "Lucky" : "Unlucky";
  return `${mood}: ${counted(hits, "hit")}, ${expected.toFixed(1)} expected`;
}

function heldOutText({ players }: MatchView, owner: Seat, { shots, sankAll }: Summary): string {
  const enemy = players[other(owner)];
  const average = BOT_FACTS[enemy.kind === "bot" ? enemy.bot : "admiral"].averageShots;
  const against = enemy.kind === "bot" ? "against this bot" : "against the best play";
  return `${sankAll ? "Sunk in" : "Afloat after"} ${counted(shots, "shot")}; ${average} is average ${against}`;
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
export function conclusion(
  match: MatchView,
  { summaries: [a, b], concealment, verdicts }: DebriefView,
): string {
  const judged = verdicts.filter(Boolean).length;
  if (judged < verdicts.length || !concealment) return `Judging shot ${judged} of ${verdicts.length}…`;
  if (a.shots === 0 || b.shots === 0) return "Too few shots to compare.";
  const leader = (lead: number, margin: number): Seat | undefined =>
    Math.abs(lead) < margin ? undefined : lead > 0 ? 0 : 1;
  const [sharper, luckier] = [leader(a.aim - b.aim, 0.05), leader(a.luck - b.luck, 2)];
  const sentences = [
    sharper === undefined ? "Aim was about equal." : `${nameOf(match, sharper)} aimed better.`,
    luckier === undefined ? "Luck was about even." : `${nameOf(match, luckier)} had the better luck.`,
  ];
  if (luckier !== undefined && concealment[luckier] - concealment[other(luckier)] > 0.05) {
    sentences.push(
      `Some of that was not chance: ${isYou(match, luckier) ? "you" : nameOf(match, luckier)} hid better.`,
    );
  }
  return sentences.join(" ");
}
