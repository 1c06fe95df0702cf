import { type Clue, chanceAt, LENGTHS, type Odds, type PlacedShip, type Square, shotAt } from "../../engine";
import type { Host } from "../../match/model";
import { type Moment, momentsOf } from "./medals";
import type { Lesson } from "./result";
import { chartOf, foundIn, knowledgeOf, type Patrol, rightPlotOutcome, type Sea } from "./rules";

/** How many of the latest moments of each kind are looked at. With two counts for a plot, that is 44 counts at most. */
const BUDGET = { misses: 20, wrongPlots: 4, hits: 8 } as const;
const LONG_ODDS = 0.3;
/** How much likelier a square must have been to be worth naming. */
const CLEARLY_BETTER = 0.15;

/** Nothing, unless the fleets were counted: a lesson never rests on a sample. */
type Count = (sea: Sea, ...more: readonly Clue[]) => Promise<Odds | undefined>;

const percent = (chance: number): number => Math.min(99, Math.round(chance * 100));

const missOf = ({ entry: { event } }: Moment): Square | undefined =>
  event.kind === "shot" && event.by === "shell" && event.answer.kind === "miss" ? event.square : undefined;

/** What can be said without any odds. */
export function plainLesson(patrol: Patrol): Lesson {
  const moments = momentsOf(patrol);
  for (const moment of moments.toReversed()) {
    const fired = missOf(moment);
    if (fired && knowledgeOf(moment.sea).clear.includes(fired))
      return { kind: "markedWater", sea: moment.sea.course.sea, fired };
  }
  const [best] = moments
    .filter(({ entry }) => entry.event.kind !== "cleared")
    .map(({ entry, sea }) => ({ sea: sea.course.sea, points: entry.after.score - entry.before.score }))
    .toSorted((a, b) => b.points - a.points);
  return best?.points ? { kind: "bestMove", ...best } : { kind: "noHit", sea: patrol.sea.course.sea };
}

async function chanceOfPlot(count: Count, sea: Sea, { squares }: PlacedShip): Promise<number | undefined> {
  const ships = knowledgeOf(sea).rules.fleet.filter((ship) => LENGTHS[ship] === squares.length);
  const all = await count(sea);
  const others = all?.fleets
    ? await count(sea, { squares, ships, ofEach: true, least: 0, most: squares.length - 1 })
    : undefined;
  return all && others && 1 - others.fleets / all.fleets;
}

/** The sure square passed over last, or else the widest gap in chances. The odds count mines as ships, so they are left out. */
async function lessonOfMisses(count: Count, moments: readonly Moment[]): Promise<Lesson | undefined> {
  let widest: Extract<Lesson, { kind: "betterSquare" }> | undefined;
  for (const moment of moments
    .filter((each) => missOf(each) && each.sea.course.mines === 0)
    .slice(0, BUDGET.misses)) {
    const [fired, odds] = [missOf(moment), await count(moment.sea)];
    const { open, rules } = knowledgeOf(moment.sea);
    if (!fired || !odds) continue;
    const at = (square: Square): number => chanceAt(odds, square, rules);
    const better = open.reduce((best, square) => (at(square) > at(best) ? square : best), fired);
    const miss = { sea: moment.sea.course.sea, fired, better };
    if (at(better) === 1) return { kind: "sureSquare", ...miss };
    const gap = at(better) - at(fired);
    if (gap >= (widest ? (widest.best - widest.chance) / 100 : CLEARLY_BETTER))
      widest = { kind: "betterSquare", ...miss, chance: percent(at(fired)), best: percent(at(better)) };
  }
  return widest;
}

/** Whether wrong plots cost more hull than all else. */
function lostMostToPlots(moments: readonly Moment[]): boolean {
  const balance = moments.reduce(
    (sum, { entry: { event, before, after } }) =>
      sum + Math.max(0, before.hull - after.hull) * (event.kind === "plot" ? 1 : -1),
    0,
  );
  return balance > 0;
}

async function longPlot(
  count: Count,
  moments: readonly Moment[],
  under: number,
): Promise<Lesson | undefined> {
  const wrong = moments.flatMap(({ entry: { event }, sea }) =>
    event.kind === "plot" && !event.isRight ? { sea, plot: event.plot } : [],
  );
  for (const { sea, plot } of wrong.slice(0, BUDGET.wrongPlots)) {
    const chance = await chanceOfPlot(count, sea, plot);
    if (chance !== undefined && chance < under)
      return { kind: "longPlot", sea: sea.course.sea, ship: plot.ship, chance: percent(chance) };
  }
  return undefined;
}

/** A ship is likeliest to have been certain, and still worth plotting, when two of its squares were left. */
async function surePlot(
  count: Count,
  moments: readonly Moment[],
  patrol: Patrol,
): Promise<Lesson | undefined> {
  const hits = moments.flatMap(({ entry: { event, before }, sea }) => {
    if (event.kind !== "shot" || event.by !== "shell") return [];
    const whole = patrol.past[sea.course.sea - 1] ?? patrol.sea;
    const wreck = foundIn(whole).find(({ squares }) => squares.includes(event.square));
    const unhit = wreck?.squares.filter((square) => !shotAt(chartOf(sea), square));
    return wreck && unhit?.length === 2 ? { sea, wreck, tally: before } : [];
  });
  for (const { sea, wreck, tally } of hits.slice(0, BUDGET.hits)) {
    if ((await chanceOfPlot(count, sea, wreck)) !== 1) continue;
    const points = rightPlotOutcome({ ...patrol, sea, tally }, wreck).change.points * tally.multiplier;
    return { kind: "surePlot", sea: sea.course.sea, ship: wreck.ship, points };
  }
  return undefined;
}

/** The most useful thing that the odds prove about a finished patrol. They are counted by the bots' worker. */
export async function lessonOf(patrol: Patrol, bots: Host["bots"], cancel: AbortSignal): Promise<Lesson> {
  const count: Count = async (sea, ...more) => {
    cancel.throwIfAborted();
    const { chart, rules, clues } = knowledgeOf(sea);
    const odds = await bots.odds({ chart, rules, soundings: [...clues, ...more] }, cancel);
    return odds.exact ? odds : undefined;
  };
  const plain = plainLesson(patrol);
  const moments = momentsOf(patrol).toReversed();
  const isPlotsFault = lostMostToPlots(moments);
  const ofPlot = isPlotsFault && (await longPlot(count, moments, 1));
  if (ofPlot) return ofPlot;
  if (plain.kind === "markedWater") return plain;
  const ofMiss = await lessonOfMisses(count, moments);
  if (ofMiss?.kind === "sureSquare") return ofMiss;
  const long = isPlotsFault ? undefined : await longPlot(count, moments, LONG_ODDS);
  return long ?? (await surePlot(count, moments, patrol)) ?? ofMiss ?? plain;
}
