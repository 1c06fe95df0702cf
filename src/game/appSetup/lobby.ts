import { assertEvent, assign, emit, enqueueActions, setup } from "xstate";
import { rulesIn } from "../../engine";
import { dealDemo } from "../deal";
import { matchMachine } from "../matchMachine";
import type { Notice } from "../notice";
import { DEMO_RESULT_PAUSE, IDLE_BEFORE_DEMO } from "../pace";
import type { AppContext, AppEvent, AppInput, Refused } from "./context";

/** The title and its demo, settings and notices. */
export const lobbySetup = setup({
  types: {
    input: {} as AppInput,
    context: {} as AppContext,
    events: {} as AppEvent,
    emitted: {} as Refused,
    children: {} as { match: "match" },
  },
  actors: { match: matchMachine },
  delays: { idle: IDLE_BEFORE_DEMO, demoResult: DEMO_RESULT_PAUSE },
  guards: {
    isOver: ({ context }) => context.game.match.result !== undefined,
    isBusy: ({ event }) => event.type === "attend" && event.busy,
    isIdle: ({ event }) => event.type === "attend" && !event.busy,
  },
  actions: {
    dealDemo: assign(({ context }) => ({
      game: dealDemo(context, context.demoSeed, context.demos),
      demos: context.demos + 1,
    })),
    noteVisibility: assign(({ event }) => {
      assertEvent(event, "visibility");
      return { hidden: event.hidden };
    }),
    restDemoIfHidden: enqueueActions(({ context, enqueue }) => {
      enqueue.sendTo("match", { type: context.hidden ? "pause" : "continue" });
    }),
    changeSettings: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, "set");
      enqueue.assign({ settings: { ...context.settings, ...event.settings } });
      enqueue(() => context.ports.store?.saveSettings(event.settings));
      if (event.settings.pace) enqueue.sendTo("match", { type: "speed", pace: event.settings.pace });
    }),
    reloadSettings: assign({
      // The pace and the rules stay, since the address may have set them for this tab alone.
      settings: ({ context: { ports, settings } }) => ({
        ...settings,
        ...ports.store?.settings(),
        ...rulesIn(settings),
        pace: settings.pace,
      }),
    }),
    post: assign({ notices: ({ context }, notice: Notice) => [...context.notices, notice] }),
    dismiss: assign({ notices: ({ context }) => context.notices.slice(1) }),
    passOn: emit(({ event }) => {
      assertEvent(event, "refused");
      return event;
    }),
  },
});
