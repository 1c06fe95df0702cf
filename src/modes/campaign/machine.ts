import { assign, enqueueActions, setup } from "xstate";
import { gameMachine } from "../../match/machine/gameMachine";
import type { GameInput } from "../../match/machine/gameSetup";
import { isWon, reportFailure } from "../../match/model";
import type { Command } from "../../platform/command";
import type { ModeEvent, ModeInput } from "../mode";
import { OPEN_CHART, openMission } from "./commands";
import { missionDifferences, newMission } from "./game";
import { type CampaignMission, missionNumbered } from "./missions";
import { type ChartedMission, chartedMissions, nextToWin } from "./standing";

interface CampaignContext extends ModeInput {
  /** The mission that is being played, or that the player has just come from. */
  readonly mission: CampaignMission | undefined;
  readonly isWon: boolean;
  /** The missions as they were when the campaign was opened. The chart stamps on the stars won since. */
  readonly before: readonly ChartedMission[];
}

const isNext = (event: ModeEvent): boolean =>
  event.type === "open" && event.route === "mission" && event.detail === "next";

/** On the chart, `next` leads to the first mission that is not won, and resumes it if it is under way. */
function nextOnChart({ host }: CampaignContext): Command | undefined {
  const next = nextToWin(chartedMissions(host.store));
  return next && (next.underWay?.resume ?? openMission(next.number));
}

function nextAfterWin({ mission, isWon }: CampaignContext): Command | undefined {
  const next = mission && isWon ? missionNumbered(mission.number + 1) : undefined;
  return next && openMission(next.number);
}

function gameInput({ host, mission, game, review }: CampaignContext): GameInput {
  if (!mission) throw new Error("No mission was chosen.");
  return {
    host,
    review,
    game: game ?? newMission(host, mission),
    differences: missionDifferences(host, mission),
  };
}

/** The chart of missions, and the mission being played. */
export const campaignMachine = setup({
  types: { input: {} as ModeInput, context: {} as CampaignContext, events: {} as ModeEvent },
  actors: { game: gameMachine },
  guards: {
    hasMission: ({ context }) => context.mission !== undefined,
    asksForChart: ({ event }) => event.type === "open" && event.route === OPEN_CHART.route,
    asksForNext: ({ event }, next: Command | undefined) => isNext(event) && next !== undefined,
  },
  actions: {
    // By way of the shell, which asks first if another game is unfinished.
    openNext: enqueueActions(({ enqueue }, next: Command | undefined) => next && enqueue.sendParent(next)),
    reportFailure: ({ context }) => reportFailure(context.host),
  },
}).createMachine({
  id: "campaign",
  context: ({ input }) => ({
    ...input,
    mission: input.opening.route === "mission" ? missionNumbered(Number(input.opening.detail)) : undefined,
    isWon: false,
    before: chartedMissions(input.host.store),
  }),
  initial: "opening",
  states: {
    opening: { always: [{ guard: "hasMission", target: "mission" }, { target: "chart" }] },
    chart: {
      on: {
        open: {
          guard: { type: "asksForNext", params: ({ context }) => nextOnChart(context) },
          actions: { type: "openNext", params: ({ context }) => nextOnChart(context) },
        },
      },
    },
    mission: {
      invoke: {
        id: "game",
        src: "game",
        input: ({ context }) => gameInput(context),
        onSnapshot: {
          actions: assign({
            isWon: ({ event: { snapshot } }) => {
              const { game, review } = snapshot.context;
              return review.isOwn && !game.practice && isWon(game.match);
            },
          }),
        },
        onError: { actions: "reportFailure" },
      },
      on: {
        open: [
          { guard: "asksForChart", target: "chart" },
          {
            guard: { type: "asksForNext", params: ({ context }) => nextAfterWin(context) },
            actions: { type: "openNext", params: ({ context }) => nextAfterWin(context) },
          },
        ],
      },
    },
  },
});
