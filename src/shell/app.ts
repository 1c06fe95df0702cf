import { type Actor, type AnyActorRef, createActor } from "xstate";
import { CLASSIC, withArmsRule } from "../engine";
import type { Category, Host, Refusal } from "../match/model";
import { type App, createGameViewer, createHabitsCache, emptyGameView } from "../match/view";
import type { Mode } from "../modes/mode";
import { createChannel } from "../platform/channel";
import { type Clock, promptClock } from "../platform/clock";
import type { Command, Signal } from "../platform/command";
import { SETTINGS } from "../platform/settings/document";
import type { Settings } from "../platform/settings/settings";
import { openStore, type Store } from "../platform/storage";
import { setFleetInPlay } from "../platform/words/fleetInPlay";
import { documentsOf } from "./backup/documents";
import { exportAll, restoreAside } from "./backup/transfer";
import { appMachine } from "./machine/appMachine";
import { ANSWERS, gameActorIn, modeActorIn } from "./machine/appSetup";
import { type AppView, appViewOf } from "./view";

export interface ShellApp extends App<AppView> {
  readonly modes: readonly Mode[];
  /** Everything stored, as the text of one file. */
  readonly backup: () => string;
  /** Adds to the records the aim of each last game of one kind, where that is missing. */
  readonly measureAims: (category: Category, cancel: AbortSignal) => Promise<void>;
  readonly stop: () => void;
}

export interface AppOptions extends Pick<Host, "bots" | "entropy"> {
  /** Without one, nothing outlives the app. */
  readonly store?: Store;
  readonly modes?: readonly Mode[];
  readonly seed?: number | undefined;
  readonly address?: string;
  /** For this run only: these overrule the stored settings, and are not saved. */
  readonly settings?: Partial<Settings>;
  readonly clock?: Clock;
  /** Whether there is a page, for which modes load their own. */
  readonly hasPage?: boolean;
  /** Whether watched games come with heat maps. A front end that draws none can save the work. */
  readonly heatMaps?: boolean;
  /** Whether an idle title gives way to the attract loop. */
  readonly attracts?: boolean;
}

export function startApp(options: AppOptions): ShellApp {
  const { bots, entropy, seed, store = openStore(), modes = [], address = "", settings = {} } = options;
  const { clock = promptClock, hasPage = false, heatMaps = false, attracts = false } = options;
  const views = createChannel<AppView>();
  const commands = createChannel<Command>();
  const refusals = createChannel<Refusal>();
  const host: Host = {
    store,
    bots,
    entropy,
    seed,
    address,
    areRulesGiven: Object.keys(settings).some((name) => name in CLASSIC),
    settings: () => actor.getSnapshot().context.settings,
    isHidden: () => actor.getSnapshot().context.hidden,
    hasRoute: (route) => modes.some(({ routes }) => routes.includes(route)),
    refuse: refusals.tell,
    notify: (notice) => actor.send({ type: "notice", notice }),
    send: (command) => actor.send(command),
  };
  const wasRestored = restoreAside(store, documentsOf(modes)).length > 0;
  const saved = store.read(SETTINGS);
  const isPlaying = (): boolean => gameActorIn(actor.getSnapshot()) !== undefined;
  const merged = { ...saved, ...withArmsRule(settings, saved) };
  const input = { host, modes, hasPage, attracts, isPlaying, settings: merged };
  const actor: Actor<typeof appMachine> = createActor(appMachine, { input, clock }).start();
  const gameViewOf = createGameViewer(host, heatMaps, refresh);
  const habitsIn = createHabitsCache(bots.habits, refresh);
  const empty = emptyGameView(host);
  const followed = new WeakSet<AnyActorRef>();
  /** Commands that came while a mode was loading, and may be meant for it. */
  const early: Command[] = [];

  /** In the order in which they are offered a command. */
  function machines(): readonly AnyActorRef[] {
    const app = actor.getSnapshot();
    // The attract loop's game or mode is only for show.
    if (app.matches({ screen: "lobby" })) return [actor];
    const game = gameActorIn(app);
    return [modeActorIn(app), game, game?.getSnapshot().children.match, actor].filter(
      (each) => each !== undefined,
    );
  }

  const takerOf = (event: Command | Signal): AnyActorRef | undefined =>
    machines().find((each) => each.getSnapshot().can(event));

  function look(): AppView {
    const app = actor.getSnapshot();
    const game = gameActorIn(app);
    for (const child of [modeActorIn(app), game]) {
      if (!child || followed.has(child)) continue;
      followed.add(child);
      // Its parent reports an error.
      child.subscribe({ next: refresh, error: () => undefined });
    }
    const takes = (command: Command): boolean => takerOf(command) !== undefined;
    const shown = appViewOf(app, gameViewOf(game?.getSnapshot()), empty, habitsIn, takes);
    setFleetInPlay(shown.mode?.fleet ?? shown.match.rules.fleet);
    // Reading a damaged document brings a notice, which this view would lack.
    return app === actor.getSnapshot() ? shown : look();
  }

  function refresh(): void {
    view = look();
    views.tell(view);
    if (!view.isLoading) for (const command of early.splice(0)) send(command);
  }

  function signal(event: Signal): void {
    for (const each of machines()) if (each.getSnapshot().can(event)) each.send(event);
  }

  function send(command: Command): void {
    commands.tell(command);
    // Going on to something else ends a peek, and answers an open question with no.
    signal({ type: ANSWERS.includes(command.type) ? "conceal" : "moveOn" });
    actor.send({ type: "commandBegun", command: command.type });
    const taker = takerOf(command);
    if (taker) taker.send(command);
    else if (view.isLoading) early.push(command);
    else refusals.tell({ reason: "notNow", command: command.type });
    if (command.type === "set" && command.settings.pace)
      signal({ type: "speed", pace: command.settings.pace });
    if (command.type === "import") signal({ type: "documentChanged" });
  }

  let view = look();
  actor.subscribe(refresh);
  store.listen(actor.send);
  if (wasRestored) host.notify({ kind: "restored" });

  return {
    modes,
    view: () => view,
    send,
    signal,
    refuse: refusals.tell,
    onView: views.listen,
    onCommand: commands.listen,
    onRefusal: refusals.listen,
    backup: () => exportAll(store, documentsOf(modes)),
    measureAims: (category, cancel) =>
      import("../match/records/aims")
        .then(({ measureAims }) => measureAims(host, category, cancel, refresh))
        .catch(() => void (cancel.aborted || host.notify({ kind: "oddsFailed" }))),
    stop: () => actor.stop(),
  };
}

/** Resolves once the view is as wanted. */
export function until(app: ShellApp, isReached: (view: AppView) => boolean): Promise<void> {
  return new Promise((resolve) => {
    const stop = app.onView(check);
    function check(): void {
      if (!isReached(app.view())) return;
      stop();
      resolve();
    }
    check();
  });
}
