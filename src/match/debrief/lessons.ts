import {
  type Chart,
  chanceAt,
  columnOf,
  echoesIn,
  type Habit,
  isHit,
  type Odds,
  other,
  rowOf,
  type Sounding,
  type Square,
  shipsIn,
  shotAt,
  unexplored,
} from "../../engine";
import { type Game, type OddsAt, seatingOf } from "../model";
import { callsOf, mistakesIn, type Verdict } from "./analysis";

export type LessonKind =
  /** Misses: where no ship could be, away from a wounded ship, on its worse side, off the diamonds, and in unlikely water. */
  | ("wasted" | "leftWounded" | "wrongSide" | "offDiamonds" | "unlikely")
  /** Hits on about the best square: in open water, and on a wounded ship. */
  | ("found" | "followed")
  | "lucky"
  | "habit";

/** One of the moments that mattered, with what its shooter knew. */
export interface Lesson {
  readonly kind: LessonKind;
  readonly verdict: Verdict;
  readonly chart: Chart;
  readonly soundings: readonly Sounding[];
  readonly odds: Odds;
  /** Whether the likeliest square lay beside a hit on a ship still afloat. */
  readonly isBesideHit: boolean;
}

const LESSONS = 3;
/** A shot with this share of the best chance was well aimed. */
const WELL_AIMED = 0.85;
/** A hit at longer odds than these can be called lucky. */
const LONG_ODDS = 0.15;
/** A search shot with this chance was more than a guess. */
const INFORMED = 0.3;
/** A shot earns praise when it was this many times as likely as its alternatives, on average. */
const WELL_CHOSEN = 1.5;

const areNeighbours = (a: Square, b: Square): boolean =>
  Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b)) === 1;

/** A shot, with the chart and odds before it, and the hits on ships that were still afloat. */
interface Scene extends Omit<Lesson, "kind"> {
  readonly wounds: readonly Square[];
  /** The squares at the distance of an echo that was not yet spent. */
  readonly rings: readonly Square[];
}

function sceneOf({ match, fleets }: Game, verdict: Verdict, oddsAt: OddsAt): readonly Scene[] {
  const call = callsOf(match)[verdict.step - 1];
  const odds = call && oddsAt(call);
  if (!odds) return [];
  const chart = match.charts[verdict.by].slice(0, call.shots);
  const wounds = shipsIn(fleets[other(verdict.by)].ships)
    .filter(({ squares }) => squares.some((square) => !shotAt(chart, square)))
    .flatMap(({ squares }) => squares.filter((square) => shotAt(chart, square)));
  const isBesideHit = wounds.some((wound) => areNeighbours(wound, verdict.likeliest));
  const rings = echoesIn(chart, match.rules).flatMap(({ ring, isSpent }) => (isSpent ? [] : ring));
  const soundings = match.soundings[verdict.by].slice(0, call.pings);
  return [{ verdict, chart, soundings, odds, wounds, rings, isBesideHit }];
}

function faultIn({ verdict, wounds, rings, isBesideHit }: Scene): LessonKind {
  if (verdict.chance === 0) return "wasted";
  if (!isBesideHit)
    return rings.includes(verdict.likeliest) && !rings.includes(verdict.square) ? "offDiamonds" : "unlikely";
  return wounds.some((wound) => areNeighbours(wound, verdict.square)) ? "wrongSide" : "leftWounded";
}

/** Whether there was a choice to get wrong: among the open squares, or those beside a wounded ship. */
function isWellChosen({ verdict, chart, odds, wounds }: Scene, { match: { rules } }: Game): boolean {
  const others = unexplored(chart, rules)
    .filter((square) => square !== verdict.square)
    .filter((square) => wounds.length === 0 || wounds.some((wound) => areNeighbours(wound, square)))
    .map((square) => chanceAt(odds, square, rules))
    .filter((chance) => chance > 0);
  // Going on along a line of hits takes no thought.
  if (wounds.length > 1 || others.length === 0) return false;
  return verdict.chance >= (WELL_CHOSEN * others.reduce((sum, chance) => sum + chance)) / others.length;
}

/**
 * Up to three moments: the costliest miss, the best-aimed hit, and how the Admiral used a habit or else the luckiest
 * hit. Where a game lacks one, another kind of mistake stands in, or nothing does. Against a bot or a friend, seat 0 is coached.
 */
export function lessonsIn(
  game: Game,
  verdicts: readonly Verdict[],
  oddsAt: OddsAt,
  habits: readonly Habit[],
): readonly Lesson[] {
  const scenes = (shots: readonly Verdict[]): readonly Scene[] =>
    shots.flatMap((verdict) => sceneOf(game, verdict, oddsAt));
  const as =
    (kind: LessonKind) =>
    (scene: Scene): Lesson => ({ ...scene, kind });
  const isCoached = ({ by }: Verdict): boolean => by === 0 || seatingOf(game.players) !== "solo";
  const isWellAimed = ({ verdict }: Scene): boolean => verdict.chance >= WELL_AIMED * verdict.likeliestChance;
  const isSearch = ({ wounds }: Scene): boolean => wounds.length === 0;

  const hits = scenes(
    verdicts.filter((shot) => shot.isAimed && isHit(shot)).toSorted((a, b) => b.chance - a.chance),
  );
  const good = hits.filter(
    (scene) => isCoached(scene.verdict) && isWellAimed(scene) && isWellChosen(scene, game),
  );
  const mistakes = scenes(mistakesIn(verdicts.filter(isCoached))).map((scene) => as(faultIn(scene))(scene));
  const skills = [
    ...good.filter(isSearch).map(as("found")),
    ...good.filter((scene) => !isSearch(scene)).map(as("followed")),
  ];
  const flukes = hits
    .filter(({ verdict }) => verdict.chance < LONG_ODDS)
    .toReversed()
    .map(as("lucky"));
  // Its first informed find owes the most to its memory, and the least to this game's shots. One on a diamond owes it to an echo.
  const [firstFind] = hits
    .filter(
      (scene) => habits.length > 0 && scene.verdict.by === 1 && isSearch(scene) && scene.rings.length === 0,
    )
    .toSorted(
      (a, b) =>
        Number(a.verdict.chance < INFORMED) - Number(b.verdict.chance < INFORMED) ||
        a.verdict.step - b.verdict.step,
    );
  const unlike = mistakes.find(({ kind }) => kind !== mistakes[0]?.kind);

  const ranked = [
    mistakes[0],
    skills[0],
    firstFind && as("habit")(firstFind),
    unlike,
    flukes[0],
    ...mistakes,
  ].filter((lesson) => lesson !== undefined);
  return ranked
    .filter(
      (lesson, i) =>
        ranked.findIndex(({ kind, verdict }) => kind === lesson.kind || verdict === lesson.verdict) === i,
    )
    .slice(0, LESSONS);
}
