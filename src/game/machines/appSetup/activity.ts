import { assertEvent, assign, forwardTo } from "xstate";
import { endingSetup } from "./ending";

/** Entering an activity, passing events to it, and hearing from it. */
export const activitySetup = endingSetup.extend({
  guards: {
    hasActivities: ({ context }) => context.loadActivity !== undefined,
    activityTakes: ({ context, event }) => context.activity?.takes?.(event) === true,
  },
  actions: {
    openActivity: assign(({ event }) => {
      assertEvent(event, "open");
      return { activity: { name: event.name, detail: event.detail } };
    }),
    noteActivity: assign(({ context: { activity }, event }) => {
      assertEvent(event, "activityChanged");
      const { view, takes } = event;
      // An activity may correct its address.
      return {
        activity: activity && { ...activity, view, takes, ...("detail" in view && { detail: view.detail }) },
      };
    }),
    forwardToActivity: forwardTo("activity"),
  },
});
