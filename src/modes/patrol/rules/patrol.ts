import {
  branch,
  type Fleet,
  type Launch,
  type Pair,
  type Placement,
  pick,
  type Ship,
  type Square,
  seeded,
  shipAt,
  waterOn,
} from "../../../engine";
import { type Course, coursesTo, firstCourse, fleetFor, type Setup, shuffled } from "./courses";
import { echoFrom, NOTHING_TOLD, type Told, together } from "./listen";
import { REFIT_NAMES, REFITS, type RefitName } from "./refits";
import { type Entry, instrumentIn, matchOf, type Sea, type SeaEvent, type Tally } from "./sea";
import { hardshipAt, OFFERED } from "./tuning";

/** A patrol is saved as its setup and these. */
export type Action =
  | { readonly type: "fire"; readonly square: Square }
  | { readonly type: "launch"; readonly launch: Launch }
  | { readonly type: "plot"; readonly ship: Ship; readonly placement: Placement }
  /** Where a refit fired. It is saved, so that better odds never change an old patrol. */
  | { readonly type: "freeShot"; readonly square: Square }
  | { readonly type: "take"; readonly refit: RefitName; readonly drop?: RefitName }
  | { readonly type: "skip" }
  | { readonly type: "sail"; readonly course: 0 | 1 }
  | { readonly type: "resign" };

export type Stage = "sea" | "freeShot" | "refit" | "course" | "lost" | "won";

export interface Patrol extends Setup {
  readonly stage: Stage;
  readonly tally: Tally;
  /** What prizes have added to the most hull. */
  readonly hullWon: number;
  readonly refits: readonly RefitName[];
  /** The seas before this one. */
  readonly past: readonly Sea[];
  /** The one being sailed, or else the last. */
  readonly sea: Sea;
  /** This sea's ships and mines: the only secret. */
  readonly fleet: Fleet;
  readonly actions: readonly Action[];
}

export const isOver = ({ stage }: Pick<Patrol, "stage">): boolean => stage === "lost" || stage === "won";

export function mostHull({
  tuning,
  grade,
  vessel,
  refits,
  hullWon,
}: Setup & Pick<Patrol, "refits" | "hullWon">): number {
  const fitted = refits.reduce(
    (sum, name) => sum + (REFITS[name].mostHull ?? 0) * (tuning.refits[name] ?? 0),
    0,
  );
  return Math.max(
    1,
    tuning.hull + tuning.vessels[vessel].hull - hardshipAt(tuning, grade, "thinHull") + hullWon + fitted,
  );
}

/** What is on offer after the sea just cleared. */
export const offerOf = ({ seed, tuning, sea }: Setup & Pick<Patrol, "sea">): readonly RefitName[] =>
  shuffled(REFIT_NAMES, seed, "offer", sea.course.sea)
    .filter((name) => name in tuning.refits && !sea.refits.includes(name))
    .slice(0, OFFERED);

export const nextCourses = (patrol: Setup & Pick<Patrol, "sea">): Pair<Course> =>
  coursesTo(patrol, patrol.sea.course.sea + 1);

/** Begins a sea, with whatever refits tell before the first shot. */
export function sail(patrol: Omit<Patrol, "stage" | "sea" | "fleet">, course: Course): Patrol {
  const fleet = fleetFor(patrol, course);
  const sea: Sea = { course, refits: patrol.refits, start: patrol.tally, log: [] };
  const begun: Patrol = { ...patrol, stage: "sea", sea, fleet };
  const scout = instrumentIn(sea, "firstEcho");
  if (!scout) return begun;
  const water = waterOn(course.variant).filter((square) => !shipAt(fleet, square));
  const square = pick(water, seeded(branch(patrol.seed, "scout", course.sea)));
  const told = { ...NOTHING_TOLD, acted: [scout], clues: [{ squares: [square], least: 0, most: 0 }] };
  return logged(begun, { kind: "listen" }, together(told, echoFrom(square, sea, fleet, patrol.tuning, true)));
}

export function startPatrol({ seed, grade, vessel, tuning }: Setup): Patrol {
  const { refit } = tuning.vessels[vessel];
  const fitted = { seed, grade, vessel, tuning, refits: refit ? [refit] : [], hullWon: 0 };
  return sail(
    { ...fitted, tally: { hull: mostHull(fitted), score: 0, multiplier: 1 }, past: [], actions: [] },
    firstCourse(fitted),
  );
}

/** Adds an entry to the sea's log. */
export function logged(
  patrol: Patrol,
  event: SeaEvent,
  told: Told,
  {
    match = matchOf(patrol.sea),
    found,
    after = patrol.tally,
  }: Partial<Pick<Entry, "match" | "found" | "after">> = {},
): Patrol {
  const entry: Entry = { event, ...told, found, before: patrol.tally, after, match };
  return { ...patrol, tally: after, sea: { ...patrol.sea, log: [...patrol.sea.log, entry] } };
}
