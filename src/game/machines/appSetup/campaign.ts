import { assertEvent, enqueueActions } from "xstate";
import { type CampaignMission, isOpen, MISSIONS, missionNumbered, type Refusal, starsIn } from "../../model";
import { isWon } from "../../records/stars";
import type { AppContext, AppEvent } from "./context";
import { gamesSetup } from "./games";

/** With no store there is no progress to go by, so every mission is open. */
function faultInMission({
  context: { ports },
  event,
}: {
  context: AppContext;
  event: AppEvent;
}): Refusal | undefined {
  assertEvent(event, "mission");
  const { number } = event;
  if (!missionNumbered(number)) return { reason: "noSuchMission" };
  const campaign = ports.store?.profile().campaign;
  return campaign && !isOpen(campaign, number) ? { reason: "missionLocked", number } : undefined;
}

/** The current game is a mission only on its own screens: behind the chart it is the demo. */
function nextMission({ game: { match }, profile }: AppContext): CampaignMission | undefined {
  const played = match.rules.mission?.number;
  if (played === undefined) return MISSIONS.find(({ number }) => !starsIn(profile.campaign, number)[0]);
  return missionNumbered(played + 1);
}

/** Which missions may be started. */
export const campaignSetup = gamesSetup.extend({
  guards: {
    isMissionClosed: (args) => faultInMission(args) !== undefined,
    hasNextMission: ({ context }) => nextMission(context) !== undefined,
    isMissionWon: ({ context: { game } }) => game.match.rules.mission !== undefined && isWon(game.match),
  },
  actions: {
    startNextMission: enqueueActions(({ context, enqueue }) => {
      const next = nextMission(context);
      if (next) enqueue.raise({ type: "mission", number: next.number });
    }),
    refuseMission: enqueueActions(({ context, event, enqueue }) => {
      const refusal = faultInMission({ context, event });
      if (refusal) enqueue.emit({ type: "refused", refusal });
    }),
  },
});
