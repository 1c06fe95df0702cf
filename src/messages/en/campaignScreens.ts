import type { BoardSize, Ship } from "../../engine";
import { SHIP } from "./grammar";

/** The sea chart, a mission's result, the first mission's lessons, the finale, and the arcade's dialog. */
export const campaignScreens = {
  chart: {
    title: "Campaign",
    blurb: (missions: number): string => `${missions} missions`,
    loading: "Loading the campaign…",
    notLoaded: "The campaign's screens could not be loaded. Check your connection, then reload the page.",
    missions: "Missions",
    mission: (number: number): string => `Mission ${number}`,
    stars: (won: number, most: number): string => `${won} of ${most} stars`,
    starWon: "Star won: ",
    starNotWon: "Star not won: ",
    locked: "locked",
    briefing: "Briefing",
    forces: (rank: string, { columns, rows }: BoardSize): string => `${rank} · ${columns}×${rows}`,
    objectives: "Goal and stars",
    setSail: "Set sail",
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
  /** Why a mission ended with ships afloat on both sides. */
  missionEnd: {
    sank: (ship: Ship): string => `Their ${SHIP[ship]} is sunk.`,
    sankEnough: "You have sunk enough of them.",
    heldOut: (rounds: number): string => `You held out for ${rounds} rounds.`,
    lost: (ship: Ship): string => `They sank your ${SHIP[ship]}.`,
    tooLate: (round: number): string => `Time ran out: they got away after round ${round}.`,
  },
  coach: {
    take: "Take a ship from here",
    put: "Put it anywhere in your waters",
    ready: "Your fleet is hidden. Press Ready",
    fire: "They hide here. Fire at any square",
    follow: "A hit! Try a lit square to sink it",
  },
  finale: {
    open: "Finale",
    title: "The war is won",
    story:
      "At dawn the Admiral strikes the last flag, and your fleet turns for home. Every harbour on the chart is lit for you.",
    tally: (won: number, most: number): string =>
      won === most
        ? `All ${most} stars are yours. The sea has nothing left to teach you.`
        : `You bring home ${won} of ${most} stars. The rest are still out there.`,
  },
  arcade: {
    title: "Arcade",
    blurb: "With weapons",
    rules: "Fire until you miss. Misses and lost ships earn charges, and charges buy weapons.",
    against: "Play against",
  },
};
