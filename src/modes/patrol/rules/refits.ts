import type { Weapon } from "../../../engine";

export type Family = "instrument" | "gun" | "hull" | "prize";

/** What a move brings. Points are multiplied by the multiplier as it stood before the move. */
export interface Change {
  readonly hull: number;
  readonly points: number;
  readonly multiplier: number;
}

/** A moment at which refits may act. Counts are of this sea, before the move. */
export type Occasion = { readonly hull: number } & (
  | { readonly kind: "miss"; readonly echo: number | undefined; readonly misses: number }
  | { readonly kind: "hit"; readonly diamonds: number; readonly streak: number }
  | { readonly kind: "rightPlot"; readonly unhit: number; readonly length: number }
  | { readonly kind: "wrongPlot"; readonly wrongPlots: number }
  | { readonly kind: "cleared"; readonly underPar: number }
);

/** What an instrument adds to what the player is told. */
export type Instrument =
  | "row"
  | "column"
  | "northSouth"
  | "eastWest"
  | "shipHeard"
  | "onDiamond"
  | "sinkingEcho"
  | "firstEcho"
  | "underPlot"
  | "shipHit";

/** `amount` is the refit's number in the tuning. */
interface Refit {
  readonly family: Family;
  readonly instrument?: Instrument;
  /** It may be used `amount` times a sea. */
  readonly weapon?: Weapon;
  /** Whether it adds `amount` uses to each weapon. */
  readonly reloads?: true;
  readonly firesAfterPlot?: true;
  /** Whether it adds `amount` to the most hull, or takes it away. */
  readonly mostHull?: 1 | -1;
  /** Gives the parts of a change that it alters, if any. */
  readonly adjust?: (change: Change, at: Occasion, amount: number) => Partial<Change> | false;
}

const NO_DAMAGE = { hull: 0 } as const;

/** They act in this order, so sums come before doublings, and a cost is raised before it is waived. Stored by name. */
const TABLE = {
  towedArray: { family: "instrument", instrument: "row" },
  mastRadar: { family: "instrument", instrument: "column" },
  directionFinder: { family: "instrument", instrument: "northSouth" },
  gyrocompass: { family: "instrument", instrument: "eastWest" },
  hydrophone: { family: "instrument", instrument: "shipHeard" },
  echoCounter: { family: "instrument", instrument: "onDiamond" },
  wreckBuoy: { family: "instrument", instrument: "sinkingEcho" },
  scoutPlane: { family: "instrument", instrument: "firstEcho" },
  spotter: { family: "instrument", instrument: "underPlot" },
  signalBook: { family: "instrument", instrument: "shipHit" },

  torpedoTubes: { family: "gun", weapon: "torpedo" },
  airWing: { family: "gun", weapon: "strike" },
  sonarDome: { family: "gun", weapon: "sonar" },
  followUp: { family: "gun", firesAfterPlot: true },
  magazine: { family: "gun", reloads: true },

  rapidFire: {
    family: "prize",
    adjust: ({ points }, at, amount) => at.kind === "hit" && { points: points + amount * at.streak },
  },
  crossBearing: {
    family: "prize",
    adjust: ({ multiplier }, at, amount) =>
      at.kind === "hit" && at.diamonds > 1 && { multiplier: multiplier + amount },
  },
  efficiencyPennant: {
    family: "prize",
    adjust: ({ multiplier }, at, amount) =>
      at.kind === "cleared" && at.underPar > 0 && { multiplier: multiplier + amount },
  },
  insurance: { family: "prize", adjust: (_, at) => at.kind === "wrongPlot" && { multiplier: 0 } },
  ambush: {
    family: "prize",
    adjust: ({ points }, at, amount) =>
      at.kind === "rightPlot" && at.unhit === at.length && { points: points * amount },
  },
  prizeCourt: {
    family: "prize",
    adjust: ({ points, hull }, at, amount) =>
      at.kind === "rightPlot" ? { points: points * 2 } : at.kind === "wrongPlot" && { hull: hull - amount },
  },
  lastStand: {
    family: "prize",
    adjust: ({ points }, at, amount) => at.hull <= amount && { points: points * 2 },
  },
  blackFlag: { family: "prize", mostHull: -1, adjust: ({ points }) => ({ points: points * 2 }) },

  plating: { family: "hull", mostHull: 1 },
  dockyard: {
    family: "hull",
    adjust: ({ hull }, at, amount) => at.kind === "cleared" && { hull: hull + amount },
  },
  salvageCrew: {
    family: "hull",
    adjust: ({ hull }, at) => at.kind === "rightPlot" && { hull: hull + at.unhit - 1 },
  },
  camouflage: {
    family: "hull",
    adjust: (_, at, amount) => at.kind === "miss" && at.misses < amount && NO_DAMAGE,
  },
  proximityFuse: {
    family: "hull",
    adjust: (_, at, amount) => at.kind === "miss" && (at.echo ?? Infinity) <= amount && NO_DAMAGE,
  },
  smokeScreen: {
    family: "hull",
    adjust: (_, at, amount) => at.kind === "miss" && (at.echo ?? 0) >= amount && NO_DAMAGE,
  },
  dummyRounds: {
    family: "hull",
    adjust: (_, at) => at.kind === "wrongPlot" && at.wrongPlots === 0 && { hull: 0, multiplier: 0 },
  },
} as const satisfies Record<string, Refit>;

export type RefitName = keyof typeof TABLE;
export const REFITS: Readonly<Record<RefitName, Refit>> = TABLE;
export const REFIT_NAMES = Object.keys(TABLE) as readonly RefitName[];
