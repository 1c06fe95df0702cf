import type { RefitName, TraitName } from "../../rules";

// Each emblem is one stroked path, within about 12 units of its centre.

const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const dot = (x: number, y: number): string => ring(x, y, 0.6);
const diamond = (r: number, x = 0): string => `M${x} ${-r}l${r} ${r}l${-r} ${r}l${-r} ${-r}z`;
const wave = (y: number): string => `M-12 ${y}q3-3 6 0t6 0t6 0t6 0`;
const boat = (x: number, y: number): string => `M${x - 6} ${y}h13l-3 4h-9zm4 0v-3h4v3`;
const SHIELD = "M0-12L10-8V0Q10 9 0 13Q-10 9-10 0V-8z";

export const REFIT_EMBLEMS: Readonly<Record<RefitName, string>> = {
  towedArray: "M-12-1h24v9h-24zM-4-1v9M4-1v9M-8-6Q0-13 8-6",
  mastRadar: "M-8-12h9v24h-9zM-8-4h9M-8 4h9M6-8Q13 0 6 8",
  directionFinder: "M0-13L5 0L0 13L-5 0zM-5 0H5M0-8V0M-12 0h3M9 0h3",
  gyrocompass: `${ring(0, 0, 12)}M-8 0L0-3.5L8 0L0 3.5zM0-12v3M0 12v-3`,
  hydrophone: "M-10 2V-1a10 10 0 0 1 20 0V2M-11 2h4v8h-4zM7 2h4v8h-4zM-2 3v4M2 0v10",
  echoCounter: "M-7-9V9M-2.3-9V9M2.3-9V9M7-9V9M-12 6L12-6",
  wreckBuoy: `M-5 6L-2-4H2L5 6M-4 2H4${ring(0, -7, 2)}M-6-11q-3 4 0 8M6-11q3 4 0 8${wave(9)}`,
  scoutPlane: "M0-12Q2-11 2-4L12 1V4L2 2L1.5 8L5 11H-5L-1.5 8L-2 2L-12 4V1L-2-4Q-2-11 0-12z",
  spotter: `${ring(-7, 4, 5)}${ring(7, 4, 5)}M-11.5 2L-8-9H-3L-2 4M11.5 2L8-9H3L2 4M-2-3H2`,
  signalBook: "M0-6Q-5-10-12-8V8Q-5 6 0 10Q5 6 12 8V-8Q5-10 0-6V10M-8-3l4 1M-8 2l4 1M4-2l4-1M4 3l4-1",
  torpedoTubes: "M-8-2L-4-4H8a4 4 0 0 1 0 8H-4L-8 2L-12 6V-6zM6-4V4",
  airWing: "M0 13Q-6 9-6 3Q-6-2-2-6H2Q6-2 6 3Q6 9 0 13zM-2-6L-6-8V-12L0-9L6-12V-8L2-6M-6 3H6",
  sonarDome: `M-10-9H10M-4-9a4 5 0 0 0 8 0M-5 0Q0 4 5 0M-8 4Q0 10 8 4M-11 8Q0 17 11 8`,
  followUp: "M-10 10V-2Q-10-8-6.5-11Q-3-8-3-2V10zM-10 5h7M3 10V2Q3-3 6.5-6Q10-3 10 2V10zM3 5h7",
  magazine: "M-12 2H12V10H-12zM-10 2V-5l2-4l2 4V2M-2 2V-7l2-4l2 4V2M6 2V-5l2-4l2 4V2",
  rapidFire: "M-12-7l6 7l-6 7M-4-9l8 9l-8 9M4-10l9 10l-9 10",
  crossBearing: `${diamond(9, -4.5)}${diamond(9, 4.5)}`,
  efficiencyPennant: "M-8 12V-12M-8-10L12-4L-8 3M-2-8V1M-11 12h6",
  insurance: "M-12 0a12 11 0 0 1 24 0q-4-4-8 0q-4-4-8 0q-4-4-8 0M0-2V9a3 3 0 0 1-6 0M0-11v-2",
  ambush: `M-3 7V-6q0-5 5-5H8V-4H3V7M11-10v5${wave(9)}`,
  prizeCourt: "M-7-10H7V-3a7 7 0 0 1-14 0zM-7-8H-12Q-12-1-6 0M7-8H12Q12-1 6 0M0 4V11M-5 11H5",
  lastStand: "M0-13Q1-7 6-3Q12 4 6 10Q0 14-6 10Q-11 4-6-4L-3 0Q-4-8 0-13zM0 3Q5 8 0 11Q-5 8 0 3",
  blackFlag: `M-4 4V1A7.5 7.5 0 1 1 4 1V4z${dot(-3, -5)}${dot(3, -5)}M-10 6L10 12M10 6L-10 12`,
  plating: `${SHIELD}M0-12V13M-10-1H10`,
  dockyard: "M-11 7L-1-3Q-3-13 7-12L3-7L7-3L12-7Q13 3 3 1L-7 11Q-12 12-11 7z",
  salvageCrew: `${SHIELD}M0-5V5M-5 0H5`,
  camouflage: "M-10-10H10V10H-10zM-10-2L-3-10M-10 6L0-3L-2 10M0-3L4-10M0-3L10 2M4 10L10 2",
  proximityFuse: `${diamond(13)}${diamond(6)}${dot(0, 0)}`,
  smokeScreen: "M-7 3a4.5 4.5 0 0 1-1-9a7 7 0 0 1 13-1a5 5 0 1 1 2 10zM-10 7H3M7 7h3M-5 11H6",
  dummyRounds: `${ring(0, 0, 9)}M0-13V-5M0 13V5M-13 0H-5M13 0H5${dot(0, 0)}`,
};

export const TRAIT_EMBLEMS: Readonly<Record<TraitName, string>> = {
  fog: `${wave(-7)}${wave(0)}${wave(7)}`,
  silent: "M-12-4H-7L0-10V10L-7 4H-12zM5-4l7 8M12-4l-7 8",
  jammer: "M-12 0h3l2-7l4 15l4-19l4 17l2-6h5",
  heavyGuns: "M-11 10V6a8 8 0 0 1 16 0V10zM-5-2L6-11M2 0L12-8M-13 10H9",
  mines: `${ring(0, -2, 8)}M-8-2H8M0-10v-3M-6-8l-2-2M6-8l2-2M-6 4l-2 2M6 4l2 2M0 6v6M-4 12h8`,
  pack: `${boat(-5, -6)}${boat(4, 6)}`,
  islands: "M-12 10Q0 1 12 10zM0 5Q2-1 0-6M0-6Q-6-9-9-3M0-6Q6-9 9-3M0-6Q-2-12-7-11M0-6Q2-12 7-11",
  convoy: "M-12-8H4M-8 0H12M-12 8H4M1-11l3 3l-3 3M9-3l3 3l-3 3M1 5l3 3l-3 3",
  inshore: "M-11-11H11V11H-11zM-6-6H2M6 0V6M-6 1V6",
};
