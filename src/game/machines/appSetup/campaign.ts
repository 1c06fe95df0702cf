import { assertEvent, enqueueActions } from "xstate";
import { isOpen, missionNumbered, type Refusal } from "../../model";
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

/** Which missions may be started. */
export const campaignSetup = gamesSetup.extend({
  guards: { isMissionClosed: (args) => faultInMission(args) !== undefined },
  actions: {
    refuseMission: enqueueActions(({ context, event, enqueue }) => {
      const refusal = faultInMission({ context, event });
      if (refusal) enqueue.emit({ type: "refused", refusal });
    }),
  },
});
