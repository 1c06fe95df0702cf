import type { BoardSize } from "../../../../engine";
import { campaign } from "./missions";

/** The sea chart, a mission's result, the coach's lessons, and the finale. */
export const words = {
  chart: {
    missions: "Missions",
    mission: (number: number): string => `Mission ${number}`,
    starWon: "Star won: ",
    starNotWon: "Star not won: ",
    locked: "locked",
    briefing: "Briefing",
    forces: (rank: string, { columns, rows }: BoardSize): string => `${rank} · ${columns}×${rows}`,
    objectives: "Goal and stars",
    setSail: "Set sail",
    resume: "Resume",
    startAgain: "Start again",
    underWay: (round: number): string => `Under way, round ${round}`,
    winFirst: (number: number): string => `Win mission ${number} first`,
    accomplished: "Mission accomplished",
    failed: "Mission failed",
    shortfall: {
      rounds: (count: number): string => `took ${count}`,
      misses: (count: number): string => `missed ${count}`,
    },
    next: "Next mission",
    retry: "Retry",
    chart: "Chart",
    backToChart: "Back to the chart",
  },
  coach: {
    take: "Take a ship from here",
    put: "Put it anywhere in your waters",
    ready: "Your fleet is hidden. Press Ready",
    fire: "They hide here. Fire at any square",
    follow: "A hit! Try a lit square to sink it",
    listen: "Fire anywhere: a miss will echo",
    diamond: "A ship touches the diamond. Fire on it",
    crossing: "Diamonds cross here. Try a lit square",
  },
  finale: {
    lastBattle: "The last battle",
    challenge: "“I have watched your every battle. Come and find me.”",
    patrolCall: "Raiders still roam the far seas, and your flagship is ready.",
    patrol: "Go on patrol",
    open: "Finale",
    title: "The war is won",
    story:
      "At dawn the Admiral strikes the last flag, and your fleet turns for home. Every harbour on the chart is lit for you.",
    tally: (won: number, most: number): string =>
      won === most
        ? `All ${most} stars are yours. The sea has nothing left to teach you.`
        : `You bring home ${won} of ${most} stars. The rest are still out there.`,
  },
  campaign,
};
