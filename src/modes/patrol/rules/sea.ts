import {
  type Chart,
  CLASSIC,
  type Clue,
  type Echo,
  isHit,
  type Launch,
  type Match,
  type PlacedShip,
  type Ship,
  type Shot,
  type Square,
  shipsAfloat,
  startMatch,
  sunkShips,
  type Weapon,
} from "../../../engine";
import type { Course } from "./courses";
import { type Instrument, REFITS, type RefitName } from "./refits";
import { TRAITS, type TraitName } from "./traits";
import type { Tuning } from "./tuning";

export interface Tally {
  readonly hull: number;
  readonly score: number;
  readonly multiplier: number;
}

export type Bearing = "north" | "south" | "east" | "west" | "sameRow" | "sameColumn";

/** An echo, as traits and instruments leave it. Bearings narrow its ring. */
export interface Heard extends Omit<Echo, "isSpent"> {
  /** Whether it says only that nothing is nearer than `distance`. It then has no ring. */
  readonly isFar: boolean;
  /** The ship that it could not hear, which may be nearer. */
  readonly unheard: Ship | undefined;
  readonly bearings: readonly Bearing[];
  readonly ship: Ship | undefined;
  /** How many ship squares lie on its ring. */
  readonly onDiamond: number | undefined;
}

/** How many of some unexplored squares have a ship. */
export interface Count {
  readonly of: "row" | "column" | "plot";
  /** The miss that it was taken from, or where the plot began. */
  readonly square: Square;
  readonly squares: readonly Square[];
  readonly count: number;
}

export type SeaEvent =
  | (Shot & {
      readonly kind: "shot";
      /** Only a shell counts for hull and par. */
      readonly by: "shell" | "weapon" | "refit";
      /** To the match, a mine is a miss. */
      readonly isMine: boolean;
    })
  | { readonly kind: "launch"; readonly launch: Launch; readonly count: number | undefined }
  | { readonly kind: "plot"; readonly plot: PlacedShip; readonly isRight: boolean }
  /** An echo that no miss gave. */
  | { readonly kind: "listen" }
  | { readonly kind: "cleared"; readonly underPar: number };

/** One line of a sea's log: what happened, what it told, and what it came to. */
export interface Entry {
  readonly event: SeaEvent;
  /** A ship that it sank, or a mine that it set off. In a patrol, a wreck is shown where it lies. */
  readonly found: PlacedShip | undefined;
  readonly heard: Heard | undefined;
  readonly counts: readonly Count[];
  readonly clues: readonly Clue[];
  readonly acted: readonly RefitName[];
  readonly before: Tally;
  readonly after: Tally;
  /** The match as it then stood. */
  readonly match: Match;
}

/** All that the player knows of a sea. With its log cut short, it is that sea at an earlier moment. */
export interface Sea {
  readonly course: Course;
  /** Those that it was sailed with. */
  readonly refits: readonly RefitName[];
  readonly start: Tally;
  readonly log: readonly Entry[];
}

export const matchOf = ({ course, log }: Sea): Match =>
  log.at(-1)?.match ?? startMatch({ ...CLASSIC, ...course.variant, oneSided: true, refereed: true }, 0);

export const chartOf = (sea: Sea): Chart => matchOf(sea).charts[0];

/** The wrecks, and the mines that have gone off. */
export const foundIn = ({ log }: Sea): readonly PlacedShip[] => log.flatMap(({ found }) => found ?? []);

export const afloatIn = (sea: Sea): readonly Ship[] => shipsAfloat(chartOf(sea), sea.course.variant);

export const eventsIn = <Kind extends SeaEvent["kind"]>(
  { log }: Sea,
  kind: Kind,
): readonly Extract<SeaEvent, { kind: Kind }>[] =>
  log
    .map(({ event }) => event)
    .filter((event): event is Extract<SeaEvent, { kind: Kind }> => event.kind === kind);

export const missesIn = (sea: Sea): number =>
  eventsIn(sea, "shot").filter((shot) => shot.by === "shell" && !isHit(shot)).length;

export const wrongPlotsIn = (sea: Sea): readonly PlacedShip[] =>
  eventsIn(sea, "plot").flatMap(({ plot, isRight }) => (isRight ? [] : plot));

/** Those that no sinking has ended. */
export function traitsInForce(sea: Sea): readonly TraitName[] {
  const { traits, variant } = sea.course;
  const sunk = sunkShips(chartOf(sea));
  const ends = {
    any: sunk.length > 0,
    largest: sunk.some((ship) => ship === variant.fleet[0]),
    smallest: sunk.some((ship) => ship === variant.fleet.at(-1)),
  };
  return traits.filter((name) => {
    const { until } = TRAITS[name];
    return !until || !ends[until];
  });
}

export const traitHiding = (
  sea: Sea,
  what: "farEchoes" | "smallestShip" | "instruments",
): TraitName | undefined => traitsInForce(sea).find((name) => TRAITS[name].hides === what);

/** The refit that has this instrument, if it is held and not jammed. */
export function instrumentIn(sea: Sea, instrument: Instrument): RefitName | undefined {
  const refit = sea.refits.find((name) => REFITS[name].instrument === instrument);
  return refit && !traitHiding(sea, "instruments") ? refit : undefined;
}

/** The weapons that refits give, with how many uses each has left in this sea. */
export function weaponsLeft(
  sea: Sea,
  { refits }: Tuning,
): readonly { readonly weapon: Weapon; readonly refit: RefitName; readonly left: number }[] {
  const spare = sea.refits.reduce((sum, name) => sum + (REFITS[name].reloads ? (refits[name] ?? 0) : 0), 0);
  return sea.refits.flatMap((refit) => {
    const { weapon } = REFITS[refit];
    const used = eventsIn(sea, "launch").filter(({ launch }) => launch.weapon === weapon).length;
    return weapon ? { weapon, refit, left: (refits[refit] ?? 0) + spare - used } : [];
  });
}
