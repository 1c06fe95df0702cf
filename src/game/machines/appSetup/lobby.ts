import { assertEvent, assign, emit, enqueueActions, forwardTo, setup, stateIn } from "xstate";
import { rulesIn } from "../../../engine";
import {
  ATTRACT_TIMES,
  type Game,
  IDLE_BEFORE_DEMO,
  type Notice,
  newIdleGame,
  settingsChange,
} from "../../model";
import { activity } from "../activityActors";
import { chooseDemo } from "../demoActors";
import { link } from "../friendActors";
import { matchMachine } from "../matchMachine";
import type { MatchEvent } from "../matchSetup";
import type { AppContext, AppEvent, AppInput, Refused } from "./context";

/** The title and its demo, settings and notices. */
export const lobbySetup = setup({
  types: {
    input: {} as AppInput,
    context: {} as AppContext,
    events: {} as AppEvent,
    emitted: {} as Refused,
    children: {} as { match: "match"; link: "link"; activity: "activity" },
  },
  actors: { match: matchMachine, link, activity, chooseDemo },
  delays: { idle: IDLE_BEFORE_DEMO, ...ATTRACT_TIMES },
  guards: {
    matchTakes: ({ context }, event: MatchEvent) => context.match?.can(event) === true,
    isOver: ({ context }) => context.game.match.result !== undefined,
    mayAttract: ({ context }) => context.attracts && !context.hidden,
    showsBattle: stateIn({ lobby: { screen: { attract: "battle" } } }),
    hasNextDemo: ({ context }) => context.nextDemo !== undefined,
    isBusy: ({ event }) => event.type === "attend" && event.busy,
    isIdle: ({ event }) => event.type === "attend" && !event.busy,
  },
  actions: {
    forwardToMatch: forwardTo("match"),
    // Going on to something else ends a peek, and answers an open question with no.
    endPeekAndQuestion: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, "commandBegun");
      enqueue.raise({ type: "conceal" });
      if (!["yes", "no", "keepBoth"].includes(event.command)) {
        enqueue.assign({ asked: undefined });
        if (context.match?.can({ type: "no" })) enqueue.sendTo("match", { type: "no" });
      }
      enqueue.assign({ imported: undefined });
    }),
    noteUnsaved: assign(({ context, event }) => {
      assertEvent(event, "unsaved");
      const { unsaved } = event;
      return {
        unsaved,
        notices: context.notices.filter((each) => each.kind !== "cannotSave" || unsaved[each.what]),
      };
    }),
    noteImport: assign(({ context, event }) => {
      assertEvent(event, "imported");
      const settings = event.report.changes.some(({ item, fate }) => item === "settings" && fate === "added")
        ? context.ports.store?.settings()
        : undefined;
      return { imported: event.report, settings: settings ?? context.settings };
    }),
    newIdleGame: assign({ game: ({ context }) => newIdleGame(context) }),
    keepDemo: assign({ nextDemo: (_, game: Game | undefined) => game }),
    startDemo: assign(({ context: { nextDemo, game, demos } }) => ({
      game: nextDemo ?? game,
      nextDemo: undefined,
      demos: demos + 1,
    })),
    noteVisibility: assign(({ event }) => {
      assertEvent(event, "visibility");
      return { hidden: event.hidden };
    }),
    changeSettings: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, "set");
      const change = settingsChange(context.settings, event);
      if (!change.ok) return enqueue.emit({ type: "refused", refusal: change.refusal });
      enqueue.assign({ settings: { ...context.settings, ...change.value } });
      enqueue(() => context.ports.store?.saveSettings(change.value));
      if (event.settings.pace) enqueue.sendTo("match", { type: "speed", pace: event.settings.pace });
    }),
    reloadSettings: assign({
      // The pace and the rules stay, since the address may have set them for this tab alone.
      settings: ({ context: { ports, settings } }) => ({
        ...settings,
        ...ports.store?.settings(),
        ...rulesIn(settings),
        ownRules: settings.ownRules,
        pace: settings.pace,
      }),
    }),
    addNotice: assign({
      notices: ({ context: { notices } }, notice: Notice) =>
        notices.some((each) => JSON.stringify(each) === JSON.stringify(notice))
          ? notices
          : [...notices, notice],
    }),
    dismiss: assign({ notices: ({ context }) => context.notices.slice(1) }),
    emitRefusal: emit(({ event }) => {
      assertEvent(event, "refused");
      return event;
    }),
  },
});
