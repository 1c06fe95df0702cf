import { type ActorRefFrom, createActor } from "xstate";
import { appMachine } from "./appMachine";
import { type Channel, createChannel } from "./channel";
import { type Clock, promptClock } from "./clock";
import type { Command, Refusal, Signal } from "./command";
import type { Game } from "./game";
import { keeperMachine } from "./keeperMachine";
import type { matchMachine } from "./matchMachine";
import type { Ports } from "./ports";
import { DEFAULT_SETTINGS, type Settings } from "./settings";
import { createSurveyor } from "./surveyor";
import { momentsWanted, type View, viewOf } from "./view";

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
}

export function startApp(
  ports: Ports,
  { seed, settings, opening, clock = promptClock, heatMaps = false }: AppOptions = {},
): App {
  const views = createChannel<View>();
  const commands = createChannel<Command>();
  const refusals = createChannel<Refusal>();
  const keeper = createActor(keeperMachine, { input: ports }).start();
  const actor = createActor(appMachine, {
    input: {
      ports,
      keeper,
      seed,
      opening,
      settings: { ...(ports.store?.settings() ?? DEFAULT_SETTINGS), ...settings },
    },
    clock,
  });

  function match(): ActorRefFrom<typeof matchMachine> {
    const child = actor.getSnapshot().children.match;
    if (!child) throw new Error("There is always a match on the table.");
    return child;
  }

  /** The match has first claim on an event, unless it is only the demo. */
  function deliver(event: Command | Signal): boolean {
    const inMatch = actor.getSnapshot().matches("match");
    if (inMatch && match().getSnapshot().can(event)) match().send(event);
    else if (actor.getSnapshot().can(event)) actor.send(event);
    else if (keeper.getSnapshot().can(event)) keeper.send(event);
    else return false;
    return true;
  }

  /** Asks for whatever odds the view is about to need, and makes the view with those known so far. */
  function look(): View {
    const [outer, inner] = [actor.getSnapshot(), match().getSnapshot()];
    const { game } = inner.context;
    surveyor.want(game, momentsWanted(outer, inner, heatMaps));
    return viewOf(outer, inner, surveyor.oddsIn(game));
  }

  function refresh(): void {
    view = look();
    views.tell(view);
  }

  const surveyor = createSurveyor(ports.bots.odds, refresh);
  actor.start();
  let view = look();
  actor.on("refused", ({ refusal }) => refusals.tell(refusal));
  actor.subscribe(refresh);
  keeper.subscribe(refresh);
  ports.store?.listen((news) => {
    keeper.send(news);
    actor.send(news);
  });

  return {
    view: () => view,
    send(command) {
      commands.tell(command);
      // Going on to something else ends a peek, and answers an open question with no.
      deliver({ type: "conceal" });
      if (command.type !== "yes" && command.type !== "no") deliver({ type: "no" });
      if (!deliver(command)) refusals.tell({ reason: "notNow", command: command.type });
    },
    signal: deliver,
    refuse: refusals.tell,
    onView: views.listen,
    onCommand: commands.listen,
    onRefusal: refusals.listen,
    stop() {
      actor.stop();
      keeper.stop();
    },
  };
}
