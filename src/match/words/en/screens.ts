import type { Ship } from "../../../engine";
import { allOf, shipNames } from "../../../platform/words/en/grammar";

/** The title, the battle and the report. */
export const screens = {
  title: {
    name: "Battleship",
    choose: "Choose your opponent",
    blurb: {
      cadet: "Fires blind",
      lieutenant: "Follows up a hit",
      captain: "Hunts with a plan",
      admiral: "Learns your habits",
    },
    resume: (opponents: string, round: number): string => `Resume: ${opponents}, round ${round}`,
    twoPlayers: "Two players",
    twoPlayersInList: "two players",
    watch: "Watch",
    records: "Records",
    help: "Help",
    settings: "Settings",
    pressAnyKey: "Press any key",
    orTap: "Tap, or",
  },
  peek: {
    who: (name: string): string => `Are you ${name}?`,
    why: (name: string, other: string): string => `This shows the fleet of ${name}. ${other} must look away.`,
    yes: "Yes, show it",
    hide: "Hide fleet",
    typeYes: (name: string): string => `If you are ${name}, type "yes" to see your fleet.`,
  },
  match: {
    againstBot: (bot: string): string => `Against the ${bot}`,
    round: (round: number): string => `Round ${round}`,
    score: (points: string): string => `Score ${points}`,
    afloat: (ships: number): string => `${ships} afloat`,
    roster: (afloat: readonly Ship[], sunk: readonly Ship[]): string =>
      `Afloat: ${allOf(shipNames(afloat)) || "none"}. Sunk: ${allOf(shipNames(sunk)) || "none"}.`,
    takeOver: (name: string): string => `${name}, take the helm`,
    lookAway: (other: string, name: string): string => `${other}, look away while ${name} hides a fleet.`,
    nextToFire: "Next to fire",
    holdPeek: "Hold Peek down to see your fleet.",
    pickSquare: "Pick a square to fire at first.",
    log: "Battle log",
    command: "Command",
  },
  /** What the empty command box suggests. */
  example: {
    title: 'or type "play captain"',
    placement: "random",
    handOver: "continue",
    shot: "Fire C5",
    salvo: "Fire A1 B2 …",
    watch: "pause, step",
    over: "rematch",
    debrief: "step",
  },
  sheet: { board: "Boards", shots: "Shots", ships: "Ships", help: "Commands", rules: "House rules" },
  report: {
    title: "Analysis",
    previous: "Previous shot",
    next: "Next shot",
    slider: "Shot",
    sliderValue: (step: number, shots: number, verdict: string): string => `${step} of ${shots}. ${verdict}`,
    race: (first: string, second: string): string => `The race: hits by ${first} and ${second}, shot by shot`,
    hits: (hits: number): string => `${hits} hits`,
    shotOf: (step: number, shots: number): string => `Shot ${step} of ${shots}`,
    key: "Solid, hits; dotted, hits expected; ● a sinking. On the boards, the glow is the odds and ◇ the likeliest square.",
    hinted: "Hints were used.",
    link: "Replay link",
    copyLink: "Copy replay link",
  },
};
