import {
  type ActorRefFrom,
  type AnyActorRef,
  type AnyMachineSnapshot,
  assertEvent,
  assign,
  enqueueActions,
  fromPromise,
  raise,
  setup,
  stopChild,
} from "xstate";
import { type Memory, rulesIn } from "../../engine";
import { MEMORY } from "../../match/documents/memory";
import { SAVE, type Save, unfinishedIn } from "../../match/documents/save";
import { type GameSnapshot, gameMachine, gameUnder } from "../../match/machine/gameMachine";
import { type Game, type Host, mergeMemory } from "../../match/model";
import type { Mode, ModeInput } from "../../modes/mode";
import type { Command, Signal } from "../../platform/command";
import type { Notice, Unsaved } from "../../platform/notice";
import { noticeText } from "../../platform/noticeText";
import { SETTINGS } from "../../platform/settings/document";
import { playable, type Settings } from "../../platform/settings/settings";
import { settingsChange } from "../../platform/settings/settingsChange";
import { isCollection, type StoreNews } from "../../platform/storage";
import { documentsOf } from "../backup/documents";
import { type ImportReport, importAll } from "../backup/transfer";
import { codeOf, loadMode } from "../modeLoader";
import { ATTRACT_TIMES, chooseDemo, demoHost, IDLE_BEFORE_DEMO, pairing } from "./demo";
import { type Destination, destinationOf } from "./destination";

export interface AppInput {
  readonly host: Host;
  readonly modes: readonly Mode[];
  readonly settings: Settings;
  /** Whether there is a page, for which modes load their own. */
  readonly hasPage: boolean;
  readonly attracts: boolean;
  /** Whether a game is on screen. A guard can't see the machines under this one. */
  readonly isPlaying: () => boolean;
}

export interface AppContext extends AppInput {
  /** The game or mode that is running, or that ran last. */
  readonly running: Destination;
  /** Where the player is going, while its mode loads. */
  readonly awaited?: Destination;
  /** Set while we ask whether to abandon an unfinished game. */
  readonly asked?: { readonly destination: Destination; readonly abandoned: Save } | undefined;
  readonly notices: readonly Notice[];
  readonly unsaved: Unsaved;
  readonly imported?: ImportReport | undefined;
  /** Kept so that erasing it can be undone. */
  readonly erasedMemory: Memory;
  readonly hidden: boolean;
  readonly demoSeed: number;
  /** How many battles the attract loop has shown, and the one that it will show next. */
  readonly demos: number;
  readonly nextDemo?: Game | undefined;
  /** How many games have been watched. */
  readonly watched: number;
}

export type AppEvent =
  | Command
  | Signal
  | StoreNews
  | { readonly type: "commandBegun"; readonly command: Command["type"] }
  | { readonly type: "go" | "load" | "enter"; readonly to: Destination }
  | { readonly type: "xstate.error.actor.mode" };

/** With this many unfinished, a new game replaces one, so that the title can list them all. */
const MOST_UNFINISHED = 4;

export const ANSWERS: readonly Command["type"][] = ["yes", "no", "keepBoth"];

export const modeActorIn = (app: AnyMachineSnapshot): AnyActorRef | undefined => app.children.mode;

/** The game that the app is running, itself or through a mode. */
export const gameActorIn = (app: AnyMachineSnapshot): ActorRefFrom<typeof gameMachine> | undefined =>
  gameUnder(modeActorIn(app)?.getSnapshot() ?? app);

export const appSetup = setup({
  types: { input: {} as AppInput, context: {} as AppContext, events: {} as AppEvent },
  actors: {
    game: gameMachine,
    chooseDemo,
    loadMode: fromPromise<void, AppContext>(
      async ({ input: { awaited, hasPage } }) => awaited?.mode && loadMode(awaited.mode, hasPage),
    ),
  },
  delays: { idle: IDLE_BEFORE_DEMO, ...ATTRACT_TIMES },
  guards: {
    isForMode: ({ event }) => event.type === "enter" && event.to.mode !== undefined,
    hasThatGame: ({ context, event }) =>
      event.type === "continue" && unfinishedIn(context.host.store)[(event.game ?? 1) - 1] !== undefined,
    isPlaying: ({ context }) => context.isPlaying(),
    isOver: (_, { context }: GameSnapshot) => context.game.match.result !== undefined,
    isAsking: ({ context }) => context.asked !== undefined,
    mayKeepBoth: ({ context }) =>
      context.asked !== undefined && unfinishedIn(context.host.store).length < MOST_UNFINISHED,
    mayAttract: ({ context }) => context.attracts && !context.hidden,
    hasNextDemo: ({ context }) => context.nextDemo !== undefined,
    hasLoadedMode: ({ context: { running } }) =>
      running.mode !== undefined && codeOf(running.mode) !== undefined,
    isBusy: ({ event }) => event.type === "attend" && event.busy,
    isIdle: ({ event }) => event.type === "attend" && !event.busy,
    hasErasedMemory: ({ context }) => context.erasedMemory.length > 0,
  },
  actions: {
    request: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, ["play", "watch", "open", "continue", "reopen", "review"]);
      const watched = context.watched + Number(event.type === "watch");
      const to = destinationOf(event, { ...context, nextPairing: () => pairing(context.demoSeed, watched) });
      enqueue.assign({ watched });
      if (to.ok) enqueue.raise({ type: "go", to: to.value });
      else if (event.type !== "reopen") enqueue(() => context.host.refuse(to.refusal));
    }),
    /** The one way into any game or mode. Until it is loaded, allowed and agreed to, the screen stays as it is. */
    go: enqueueActions(({ context: { host }, event, self, enqueue }) => {
      assertEvent(event, "go");
      const { to } = event;
      const code = to.mode && codeOf(to.mode);
      if (to.mode && !code) return enqueue.raise({ type: "load", to });
      const opening = to.game ? undefined : to.opening;
      const refusal = opening && code?.refusal?.(opening, host);
      if (refusal) return enqueue(() => host.refuse(refusal));
      const unfinished = to.isNew || (opening && code?.startsGame?.(opening)) ? unfinishedIn(host.store) : [];
      const shown = gameActorIn(self.getSnapshot())?.getSnapshot().context.game.id;
      const isRestarted = ({ game }: Save): boolean =>
        opening?.detail !== undefined && to.mode?.openingOf?.(game)?.detail === opening.detail;
      const abandoned =
        unfinished.find(({ game }) => game.id === shown) ?? unfinished.find(isRestarted) ?? unfinished[0];
      if (abandoned) enqueue.assign({ asked: { destination: to, abandoned } });
      else enqueue.raise({ type: "enter", to });
    }),
    noteAwaited: assign(({ event }) => {
      assertEvent(event, "load");
      return { awaited: event.to };
    }),
    goToAwaited: raise(({ context }) => ({ type: "go" as const, to: context.awaited ?? {} })),
    enterAsked: raise(({ context }) => ({ type: "enter" as const, to: context.asked?.destination ?? {} })),
    abandon: ({ context: { host, asked } }) => asked && host.store.remove(SAVE, asked.abandoned),
    stopAsking: assign({ asked: undefined }),
    noteRunning: assign(({ context, event }) => {
      assertEvent(event, "enter");
      return {
        running: event.to,
        asked: undefined,
        // These belong to the title, and would cover a phone's board.
        notices: context.notices.filter(({ kind }) => kind !== "otherTab" && kind !== "mayBeErased"),
      };
    }),
    startMode: enqueueActions(({ context, enqueue }, { isDemo }: { isDemo: boolean }) => {
      const host = isDemo ? demoHost(context) : context.host;
      const { mode, opening, game, review } = context.running;
      const machine = mode && codeOf(mode)?.machine;
      // The types allow an id only for an actor that is known in advance.
      const named: object = { id: "mode" };
      if (machine && opening)
        enqueue.spawnChild(machine, { ...named, input: { host, opening, game, review } satisfies ModeInput });
    }),
    stopMode: stopChild("mode"),
    // Going on to something else answers an open question with no.
    endQuestion: assign(({ context, event }) => {
      assertEvent(event, "commandBegun");
      return { asked: ANSWERS.includes(event.command) ? context.asked : undefined, imported: undefined };
    }),
    keepDemo: assign({ nextDemo: (_, game: Game | undefined) => game }),
    chooseDemoMode: assign(({ context: { modes, demos } }) => {
      const shown = modes.filter(({ demo }) => demo);
      const mode = shown[demos % shown.length];
      return { running: { mode, opening: mode?.demo } };
    }),
    playDemoMove: enqueueActions(({ context: { running }, self, enqueue }) => {
      const snapshot = modeActorIn(self.getSnapshot())?.getSnapshot();
      const move = running.mode && codeOf(running.mode)?.demoMove?.(snapshot);
      if (move) enqueue.sendTo("mode", move);
    }),
    countDemo: assign({ demos: ({ context }) => context.demos + 1 }),
    noteVisibility: assign(({ event }) => {
      assertEvent(event, "visibility");
      return { hidden: event.hidden };
    }),
    changeSettings: enqueueActions(({ context: { host, settings }, event, enqueue }) => {
      assertEvent(event, "set");
      const change = settingsChange(settings, event);
      if (!change.ok) return enqueue(() => host.refuse(change.refusal));
      enqueue.assign({ settings: { ...settings, ...change.value } });
      enqueue(() => host.store.write(SETTINGS, { ...host.store.read(SETTINGS), ...change.value }));
    }),
    reloadSettings: assign({
      // The pace and the rules stay, since the address may have set them for this tab alone.
      settings: ({ context: { host, settings } }) => ({
        ...settings,
        ...host.store.read(SETTINGS),
        ...rulesIn(settings),
        ownRules: settings.ownRules,
        pace: settings.pace,
      }),
    }),
    addNotice: assign({
      notices: ({ context: { notices } }, notice: Notice) =>
        notices.some((each) => noticeText(each) === noticeText(notice)) ? notices : [...notices, notice],
    }),
    dismiss: assign({ notices: ({ context }) => context.notices.slice(1) }),
    noteUnsaved: assign(({ context, event }) => {
      assertEvent(event, "unsaved");
      const { unsaved } = event;
      return {
        unsaved,
        notices: context.notices.filter((each) => each.kind !== "cannotSave" || unsaved[each.what.name]),
      };
    }),
    eraseRecords: ({ context: { host, modes } }) => {
      for (const type of documentsOf(modes))
        if (!isCollection(type) && type.withoutRecords) host.store.update(type, type.withoutRecords);
    },
    eraseMemory: enqueueActions(({ context: { host }, enqueue }) => {
      const memory = host.store.read(MEMORY);
      if (memory.length === 0) return;
      enqueue.assign({ erasedMemory: memory });
      enqueue(() => host.store.write(MEMORY, []));
      enqueue.raise({ type: "notice", notice: { kind: "memoryErased" } });
    }),
    restoreMemory: enqueueActions(({ context: { host, erasedMemory, notices }, enqueue }) => {
      enqueue(() => host.store.update(MEMORY, (memory) => mergeMemory(memory, erasedMemory)));
      enqueue.assign({ erasedMemory: [], notices: notices.filter(({ kind }) => kind !== "memoryErased") });
    }),
    importBackup: assign(({ context: { host, modes, settings }, event }) => {
      assertEvent(event, "import");
      const before = host.store.read(SETTINGS);
      const imported = importAll(host.store, documentsOf(modes), event.text);
      const after = host.store.read(SETTINGS);
      return { imported, settings: after === before ? settings : playable(after) };
    }),
  },
});
