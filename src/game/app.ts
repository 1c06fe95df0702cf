import { createActor } from "xstate";
import { CLASSIC, withArmsRule } from "../engine";
import { appMachine } from "./machines/appMachine";
import type { ActivityLoader, Command, Game, Ports, Refusal, Signal } from "./model";
import {
  type Channel,
  type Clock,
  createChannel,
  DEFAULT_SETTINGS,
  promptClock,
  type Settings,
} from "./model";
import { createAnalysisCache } from "./view/analysisCache";
import { createHabitsCache } from "./view/habitsCache";
import { createOddsCache } from "./view/oddsCache";
import { momentsWanted, type View, viewOf } from "./view/view";

/** What a front end holds: commands go in, views and refusals come out. */
export interface App {
  readonly view: () => View;
  readonly send: (command: Command) => void;
  readonly signal: (signal: Signal) => void;
  /** Reports something that a front end had to turn down by itself. */
  readonly refuse: (refusal: Refusal) => void;
  readonly onView: Channel<View>["listen"];
  /** Hears every command as it is sent, before any refusal of it. */
  readonly onCommand: Channel<Command>["listen"];
  readonly onRefusal: Channel<Refusal>["listen"];
  /** Everything stored, as the text of one file. */
  readonly backup: () => string | undefined;
  readonly stop: () => void;
}

export interface AppOptions {
  readonly seed?: number | undefined;
  /** For this run only: these overrule the stored settings, and are not saved. */
  readonly settings?: Partial<Settings>;
  readonly opening?: Game | undefined;
  readonly clock?: Clock;
  /** Whether watched games come with heat maps. A front end that draws none can save the work. */
  readonly heatMaps?: boolean;
  /** Whether an idle title gives way to the attract loop. */
  readonly attracts?: boolean;
  /** Without one, there are only matches. */
  readonly loadActivity?: ActivityLoader;
}

export function startApp(
  ports: Ports,
  {
    seed,
    settings = {},
    opening,
    clock = promptClock,
    heatMaps = false,
    attracts = false,
    loadActivity,
  }: AppOptions = {},
): App {
  const views = createChannel<View>();
  const commands = createChannel<Command>();
  const refusals = createChannel<Refusal>();
  const saved = ports.store?.settings() ?? DEFAULT_SETTINGS;
  const actor = createActor(appMachine, {
    input: {
      ports,
      seed,
      opening,
      attracts,
      loadActivity,
      settings: { ...saved, ...withArmsRule(settings, saved) },
      areRulesGiven: Object.keys(settings).some((name) => name in CLASSIC),
    },
    clock,
  }).start();
  const reportOddsFailed = (): void => actor.send({ type: "notice", notice: { kind: "oddsFailed" } });
  const oddsCache = createOddsCache(ports.bots.odds, refresh, reportOddsFailed);
  const analysisOf = createAnalysisCache(ports.bots, refresh, reportOddsFailed);
  const habitsIn = createHabitsCache(ports.bots.habits, refresh);

  /** Asks for whatever odds the view is about to need, and makes the view with those known so far. */
  function look(): View | undefined {
    const outer = actor.getSnapshot();
    const inner = outer.children.match?.getSnapshot();
    if (!inner) return undefined;
    const { game } = inner.context;
    const { profile, settings } = outer.context;
    oddsCache.want(game, momentsWanted(outer, inner, heatMaps));
    return viewOf(
      outer,
      inner,
      oddsCache.oddsIn(game),
      habitsIn(profile.memory, outer.matches("match") ? game.match.rules : settings),
      analysisOf(outer.matches("debrief") ? game : undefined),
    );
  }

  function refresh(): void {
    view = look() ?? view;
    views.tell(view);
  }

  const first = look();
  if (!first) throw new Error("The app started with no match.");
  let view = first;
  actor.on("refused", ({ refusal }) => refusals.tell(refusal));
  actor.subscribe(refresh);
  ports.store?.listen(actor.send);

  return {
    view: () => view,
    send(command) {
      commands.tell(command);
      actor.send({ type: "commandBegun", command: command.type });
      if (actor.getSnapshot().can(command)) actor.send(command);
      else refusals.tell({ reason: "notNow", command: command.type });
    },
    signal: (signal) => actor.getSnapshot().can(signal) && actor.send(signal),
    refuse: refusals.tell,
    onView: views.listen,
    onCommand: commands.listen,
    onRefusal: refusals.listen,
    backup: () => ports.store?.exportBackup(),
    stop: () => actor.stop(),
  };
}
