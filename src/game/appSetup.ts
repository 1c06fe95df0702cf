import { assertEvent, assign, emit, enqueueActions, setup } from "xstate";
import { branch, bySeat, CLASSIC, type Pair, rulesIn } from "../engine";
import type { Command, Refusal, Signal } from "./command";
import { pairing } from "./demo";
import { type Game, isUnderWay, newGame, rematchOf } from "./game";
import { matchMachine } from "./matchMachine";
import type { MatchInput } from "./matchSetup";
import type { Notice } from "./notice";
import { DEMO_RESULT_PAUSE, IDLE_BEFORE_DEMO } from "./pace";
import { botPlayer, modeOf, type Opponent, type Player, playersAgainst } from "./players";
import type { Ports, StoreNews } from "./ports";
import type { Settings } from "./settings";

export interface AppInput {
  readonly ports: Ports;
  readonly settings: Settings;
  /** Fixes all chance, if given. */
  readonly seed: number | undefined;
  /** A game to open at once, in place of the title. */
  readonly opening: Game | undefined;
}

export interface AppContext extends AppInput {
  /** The game on the table: played, watched or shown as a demo. */
  readonly game: Game;
  /** A person's game that can be gone back to. */
  readonly unfinished: Game | undefined;
  /** The opponent asked for, while we ask whether to abandon the unfinished game. */
  readonly asked: Opponent | undefined;
  readonly demoSeed: number;
  readonly demos: number;
  readonly hidden: boolean;
  readonly notices: readonly Notice[];
}

type Refused = { readonly type: "refused"; readonly refusal: Refusal };

const newId = ({ entropy }: Ports): string => `${entropy().toString(36)}-${entropy().toString(36)}`;

function deal({ ports, seed, settings }: AppInput, players: Pair<Player>): Game {
  return newGame(newId(ports), seed ?? ports.entropy(), players, rulesIn(settings));
}

export function dealDemo(ports: Ports, seed: number, count: number): Game {
  const bots = pairing(seed, count);
  return newGame(
    newId(ports),
    branch(seed, "demo", count),
    bySeat((seat) => botPlayer(bots[seat])),
    CLASSIC,
  );
}

export function matchInput({ game, settings, ports }: AppContext, paused: boolean): MatchInput {
  return { game, pace: settings.pace, bots: ports.bots, paused };
}

/** The words in which the app machine is written. */
export const appSetup = setup({
  types: {
    input: {} as AppInput,
    context: {} as AppContext,
    events: {} as Command | Signal | Refused | StoreNews,
    emitted: {} as Refused,
    children: {} as { match: "match" },
  },
  actors: { match: matchMachine },
  delays: { idle: IDLE_BEFORE_DEMO, demoResult: DEMO_RESULT_PAUSE },
  guards: {
    hasUnfinished: ({ context }) => context.unfinished !== undefined,
    hasOpening: ({ context }) => context.opening !== undefined,
    isOurGame: ({ context, event }) => event.type === "gameChanged" && event.id === context.game.id,
    isAsking: ({ context }) => context.asked !== undefined,
    isOver: ({ context }) => context.game.match.result !== undefined,
    isBusy: ({ event }) => event.type === "attend" && event.busy,
    isIdle: ({ event }) => event.type === "attend" && !event.busy,
  },
  actions: {
    ask: assign(({ event }) => {
      assertEvent(event, "play");
      return { asked: event.opponent };
    }),
    stopAsking: assign({ asked: undefined }),
    dealPlayed: assign(({ context, event }) => {
      const opponent = event.type === "play" ? event.opponent : context.asked;
      return opponent
        ? { game: deal(context, playersAgainst(opponent, context.settings.names)), unfinished: undefined }
        : {};
    }),
    abandon: ({ context: { ports, unfinished } }) => unfinished && ports.store?.discardGame(unfinished.id),
    save: ({ context: { ports, game } }) => modeOf(game.players) !== "watch" && ports.store?.saveGame(game),
    reloadUnfinished: assign({ unfinished: ({ context }) => context.ports.store?.unfinished() }),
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
    dealWatched: assign(({ context, event }) => {
      assertEvent(event, "watch");
      const bots = event.bots ?? pairing(context.demoSeed, context.demos);
      return {
        game: deal(
          context,
          bySeat((seat) => botPlayer(bots[seat])),
        ),
      };
    }),
    dealRematch: assign({ game: ({ context }) => rematchOf(context.game, newId(context.ports)) }),
    dealDemo: assign(({ context: { ports, demoSeed, demos } }) => ({
      game: dealDemo(ports, demoSeed, demos),
      demos: demos + 1,
    })),
    takeUpUnfinished: assign(({ context }) => ({
      game: context.unfinished ?? context.game,
      notices: context.notices.filter(({ kind }) => kind !== "otherTab"),
    })),
    follow: assign((_, game: Game) => {
      if (modeOf(game.players) === "watch") return { game };
      return { game, unfinished: isUnderWay(game) ? game : undefined };
    }),
    changeSettings: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, "set");
      enqueue.assign({ settings: { ...context.settings, ...event.settings } });
      enqueue(() => context.ports.store?.saveSettings(event.settings));
      if (event.settings.pace) enqueue.sendTo("match", { type: "speed", pace: event.settings.pace });
    }),
    noteVisibility: assign(({ event }) => {
      assertEvent(event, "visibility");
      return { hidden: event.hidden };
    }),
    restDemoIfHidden: enqueueActions(({ context, enqueue }) => {
      enqueue.sendTo("match", { type: context.hidden ? "pause" : "continue" });
    }),
    passOn: emit(({ event }) => {
      assertEvent(event, "refused");
      return event;
    }),
  },
});
