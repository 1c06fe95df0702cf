import type { Command } from "../../platform/command";

export const OPEN_CHART = { type: "open", route: "campaign" } as const;

/** `next` is the mission after the one just won or, on the chart, the first that is not won. */
export const openMission = (number: number | "next"): Extract<Command, { type: "open" }> => ({
  type: "open",
  route: "mission",
  detail: `${number}`,
});

/** Where the finale leads, if some mode has this route. */
export const OPEN_PATROL = { type: "open", route: "patrol" } as const;
