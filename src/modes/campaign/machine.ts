import { assign, enqueueActions, setup } from "xstate";
import { gameMachine } from "../../match/machine/gameMachine";
import type { GameInput } from "../../match/machine/gameSetup";
import { isWon, reportFailure } from "../../match/model";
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

function nextMission(
  { mission, isWon, host }: CampaignContext,
  isOnChart: boolean,
): CampaignMission | undefined {
  if (isOnChart) return nextToWin(chartedMissions(host.store));
  return mission && isWon ? missionNumbered(mission.number + 1) : undefined;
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
    asksForNext: ({ context, event }, isOnChart: boolean) =>
      isNext(event) && nextMission(context, isOnChart) !== undefined,
  },
  actions: {
    // By way of the shell, which asks first if another game is unfinished.
    openNext: enqueueActions(({ context, enqueue }, isOnChart: boolean) => {
      const next = nextMission(context, isOnChart);
      const saved = isOnChart ? nextToWin(chartedMissions(context.host.store))?.underWay : undefined;
      if (next) enqueue.sendParent(saved?.resume ?? openMission(next.number));
    }),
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
        open: { guard: { type: "asksForNext", params: true }, actions: { type: "openNext", params: true } },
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
          { guard: { type: "asksForNext", params: false }, actions: { type: "openNext", params: false } },
        ],
      },
    },
  },
});
