import { type Chart, fleetRulesOf, isHit, type Result, type Rules, shipsAfloat, waterOn } from "../../engine";
import type { BotName } from "../../platform/opponents";
import { BOT_FACTS, botFaced, categoryOf, type Game, hasHighScores, outcomeOf } from "../model";

export interface Score {
  readonly hits: number;
  /** For the shots that a winner did not need. */
  readonly speed: number;
  readonly survivors: number;
  /** Multiplies the rest: 1 for the Cadet, up to 4 for the Admiral. */
  readonly rank: number;
  readonly total: number;
}

const HIT = 100;
const LONGEST_STREAK = 5;
const SHOT_SAVED = 50;
const SURVIVOR = 500;

/** Each hit in a row is worth one hit more than the last. */
function streakPoints(chart: Chart): number {
  let streak = 0;
  let points = 0;
  for (const shot of chart) {
    streak = isHit(shot) ? Math.min(LONGEST_STREAK, streak + 1) : 0;
    points += streak * HIT;
  }
  return points;
}

/** A person's score against a bot, from the shots that they `fired` and `suffered`. */
export function scoreOf(
  bot: BotName,
  rules: Rules,
  fired: Chart,
  suffered: Chart,
  result: Result | undefined,
): Score {
  const hasFinished = result !== undefined && shipsAfloat(fired, fleetRulesOf(rules, 1)).length === 0;
  const hits = streakPoints(fired);
  const speed = hasFinished ? SHOT_SAVED * (waterOn(rules).length - fired.length) : 0;
  const survivors = hasFinished ? SURVIVOR * shipsAfloat(suffered, rules).length : 0;
  const { rank } = BOT_FACTS[bot];
  return { hits, speed, survivors, rank, total: (hits + speed + survivors) * rank };
}

export function longestStreak(chart: Chart): number {
  let [streak, longest] = [0, 0];
  for (const shot of chart) {
    streak = isHit(shot) ? streak + 1 : 0;
    longest = Math.max(longest, streak);
  }
  return longest;
}

export type Unranked = "practice" | "noBot" | "rules" | "seeded" | "hinted" | "defeat";

/** Why a game can set no high score, if it can't. */
export function whyUnranked({ players, match, seeded, hinted, practice }: Game): Unranked | undefined {
  if (practice) return "practice";
  if (!botFaced(players)) return "noBot";
  if (!hasHighScores(categoryOf(match.rules))) return "rules";
  if (match.result && outcomeOf(players, match.result) === "defeat") return "defeat";
  if (seeded) return "seeded";
  return hinted ? "hinted" : undefined;
}
