import type { RefitName } from "./refits";
import type { TraitName } from "./traits";

/** The player's ships. The first is open from the start. Stored by name. */
export const VESSELS = ["corvette", "surveyor", "raider", "privateer"] as const;
export type Vessel = (typeof VESSELS)[number];

export const PRIZES = ["repair", "multiplier", "hull", "bounty"] as const;
export type PrizeKind = (typeof PRIZES)[number];

export const HARDSHIPS = ["lessRepair", "stragglers", "escorts", "thinHull", "roughSeas"] as const;
export type Hardship = (typeof HARDSHIPS)[number];

export const SEAS = 9;
export const GRADES = 6;
export const SLOTS = 5;
export const OFFERED = 3;

/** Every number of the rules. An unfinished patrol is saved with its own, so a retuning never changes it. */
export interface Tuning {
  /** Goes up with any change below. A shared link names it. */
  readonly number: number;
  readonly hull: number;
  /** After each sea. */
  readonly repair: number;
  readonly missCost: number;
  readonly wrongPlotCost: number;
  readonly hitPoints: number;
  /** For each miss under par. */
  readonly parPoints: number;
  readonly seas: readonly {
    readonly side: number;
    readonly lengths: readonly number[];
    readonly par: number;
    /** Set where the sea is a flagship's. */
    readonly flagship?: TraitName;
  }[];
  /** The refits on offer, each with the one number that its sentence names, or 0. */
  readonly refits: Readonly<Partial<Record<RefitName, number>>>;
  /** The traits that a course may have, each with its number, or 0. */
  readonly traits: Readonly<Partial<Record<TraitName, number>>>;
  /** What the easier and the harder course pay. */
  readonly prizes: Readonly<Record<PrizeKind, readonly [number, number]>>;
  /** What grades 2 to 6 each add. */
  readonly hardships: readonly (readonly [Hardship, number])[];
  /** A first refit is paid for in hull, so that no ship makes a patrol easier. */
  readonly vessels: Readonly<Record<Vessel, { readonly hull: number; readonly refit?: RefitName }>>;
}

export const TUNING: Tuning = {
  number: 1,
  hull: 15,
  repair: 7,
  missCost: 1,
  wrongPlotCost: 2,
  hitPoints: 100,
  parPoints: 200,
  seas: [
    { side: 7, lengths: [3, 2], par: 5 },
    { side: 7, lengths: [4, 3, 2], par: 6 },
    { side: 8, lengths: [4, 3, 2], par: 8, flagship: "fog" },
    { side: 9, lengths: [4, 3, 2], par: 8 },
    { side: 9, lengths: [4, 3, 2, 2], par: 10 },
    { side: 10, lengths: [5, 3, 3, 2, 2], par: 13, flagship: "silent" },
    { side: 10, lengths: [4, 3, 3, 2, 2], par: 12 },
    { side: 10, lengths: [4, 3, 2, 2, 2], par: 13 },
    { side: 10, lengths: [5, 4, 3, 3, 2], par: 11, flagship: "heavyGuns" },
  ],
  refits: {
    towedArray: 0,
    mastRadar: 0,
    directionFinder: 0,
    gyrocompass: 0,
    hydrophone: 0,
    echoCounter: 0,
    wreckBuoy: 0,
    scoutPlane: 0,
    spotter: 0,
    signalBook: 0,
    torpedoTubes: 1,
    airWing: 1,
    sonarDome: 2,
    followUp: 0,
    magazine: 1,
    plating: 4,
    proximityFuse: 1,
    smokeScreen: 4,
    salvageCrew: 0,
    dummyRounds: 0,
    dockyard: 2,
    camouflage: 1,
    prizeCourt: 2,
    efficiencyPennant: 2,
    blackFlag: 4,
    crossBearing: 1,
    ambush: 3,
    insurance: 0,
    lastStand: 6,
    rapidFire: 100,
  },
  traits: {
    fog: 3,
    silent: 0,
    mines: 3,
    heavyGuns: 2,
    jammer: 0,
    pack: 1,
    islands: 6,
    convoy: 0,
    inshore: 0,
  },
  prizes: { repair: [1, 5], multiplier: [1, 3], hull: [1, 3], bounty: [300, 1500] },
  hardships: [
    ["escorts", 1],
    ["thinHull", 5],
    ["stragglers", 1],
    ["lessRepair", 3],
    ["roughSeas", 1],
  ],
  vessels: {
    corvette: { hull: 0 },
    surveyor: { hull: -4, refit: "towedArray" },
    raider: { hull: -4, refit: "torpedoTubes" },
    privateer: { hull: -1, refit: "prizeCourt" },
  },
};

/** How much of a hardship a grade has. */
export const hardshipAt = ({ hardships }: Tuning, grade: number, hardship: Hardship): number =>
  hardships.slice(0, grade - 1).reduce((sum, [name, amount]) => sum + (name === hardship ? amount : 0), 0);
