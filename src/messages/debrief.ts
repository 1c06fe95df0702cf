import { type Exchange, other, presetOf, SEATS, type Seat } from "../engine";
import { BOT_FACTS, type DebriefView, isJudged, type MatchView, type Summary, type Verdict } from "../game";
import { shotLine } from "./announcements";
import { weaponBehind, weaponLine } from "./arsenal";
import { t } from "./catalogue";
import { nameOf, personAt } from "./names";
import { houseRuleNames } from "./rules";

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
  return `${line} ${t.debrief.chance(chance, exact)} ${best}`;
}

type Mood = "even" | "lucky" | "unlucky" | "outfoxed";

/** A well-hidden fleet makes its attacker miss more than the odds expect, which is not bad luck. */
function moodOf({ summaries, concealment }: DebriefView, seat: Seat): Mood {
  const { luck } = summaries[seat];
  if (Math.abs(luck) < 1.5) return "even";
  if (luck > 0) return "lucky";
  return concealment && concealment[other(seat)] > 0.05 ? "outfoxed" : "unlucky";
}

function heldOutText({ players, rules }: MatchView, owner: Seat, { shots, sankAll }: Summary): string {
  const enemy = players[other(owner)];
  return t.debrief.heldOut({
    shots,
    isSunk: sankAll,
    average:
      presetOf(rules) === "classic"
        ? BOT_FACTS[enemy.kind === "bot" ? enemy.bot : "admiral"].averageShots
        : undefined,
    facedBot: enemy.kind === "bot",
    isClassic: houseRuleNames(rules).length === 0,
  });
}

function hidingText(concealment: number): string {
  if (Math.abs(concealment) < 0.03) return t.debrief.averageHiding;
  return concealment > 0 ? t.debrief.betterHiding(concealment) : t.debrief.worseHiding(-concealment);
}

/** Each figure's name, and how it reads for one player. */
export function summaryRows(
  match: MatchView,
  debrief: DebriefView,
  seat: Seat,
): readonly (readonly [string, string])[] {
  const { summaries, concealment } = debrief;
  const own = summaries[seat];
  const { rows } = t.debrief;
  return [
    [rows.aim, own.shots > 0 ? t.debrief.aim(Math.min(1, own.aim)) : t.debrief.noShots],
    [rows.luck, t.debrief.luck[moodOf(debrief, seat)](own.hits, own.expected)],
    [
      rows.best,
      own.best ? t.debrief.best(own.best.square, own.best.chance, own.best.exact) : t.debrief.noHits,
    ],
    [rows.wasted, t.debrief.wasted(own.wasted)],
    [rows.heldOut, isJudged(debrief) ? heldOutText(match, seat, summaries[other(seat)]) : "…"],
    [rows.hiding, concealment ? hidingText(concealment[seat]) : "…"],
  ];
}

/** Luck or skill, in a sentence or two. */
export function conclusion(match: MatchView, debrief: DebriefView): string {
  const {
    summaries: [a, b],
    verdicts,
  } = debrief;
  if (!isJudged(debrief)) return t.debrief.judging(verdicts.filter(Boolean).length, verdicts.length);
  if (a.shots === 0 || b.shots === 0) return t.debrief.tooFew;
  const lead = a.aim - b.aim;
  const aim =
    Math.abs(lead) < 0.05 ? t.debrief.equalAim : t.debrief.betterAim(personAt(match, lead > 0 ? 0 : 1));
  const mood = moodOf(debrief, 0);
  if (mood === moodOf(debrief, 1)) return `${aim} ${t.debrief.both[mood]}`;
  const luck = SEATS.flatMap((seat) => {
    const own = moodOf(debrief, seat);
    return own === "even" ? [] : t.debrief.one[own](personAt(match, seat));
  });
  return [aim, ...luck].join(" ");
}

/** The whole summary, for a front end that has only text. */
export function debriefText(match: MatchView, debrief: DebriefView): string {
  const players = SEATS.map((seat) =>
    [
      nameOf(match, seat),
      ...summaryRows(match, debrief, seat).map(([name, text]) => `  ${name.padEnd(11)}${text}`),
    ].join("\n"),
  );
  return [conclusion(match, debrief), ...players, t.debrief.randomHiding].join("\n\n");
}
