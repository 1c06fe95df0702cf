import { type ActorRefFrom, assertEvent, assign, emit, enqueueActions, setup } from "xstate";
import { insist, rulesIn } from "../engine";
import type { Command, Refusal, Signal } from "./command";
import { botPair, deal, dealDemo, dealRematch } from "./deal";
import type { Review } from "./debriefView";
import { pairing } from "./demo";
import { type Game, isUnderWay } from "./game";
import type { keeperMachine } from "./keeperMachine";
import { matchMachine } from "./matchMachine";
import type { MatchInput } from "./matchSetup";
import type { Notice } from "./notice";
import { DEMO_RESULT_PAUSE, IDLE_BEFORE_DEMO, REPLAY_STEP } from "./pace";
import { modeOf, type Opponent, playersAgainst } from "./players";
import type { Ports, StoreNews } from "./ports";
import { decodeReplay } from "./replayCode";
import type { Settings } from "./settings";

export interface AppInput {
  readonly ports: Ports;
  readonly keeper: ActorRefFrom<typeof keeperMachine>;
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
  readonly review: Review;
}

type Refused = { readonly type: "refused"; readonly refusal: Refusal };

function atStep({ game, review }: AppContext, step: number): Review {
  return { ...review, step: Math.min(game.match.history.length, Math.max(0, step)) };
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
  delays: { idle: IDLE_BEFORE_DEMO, demoResult: DEMO_RESULT_PAUSE, replayStep: REPLAY_STEP },
  guards: {
    hasUnfinished: ({ context }) => context.unfinished !== undefined,
    hasOpening: ({ context }) => context.opening !== undefined,
    isOurGame: ({ context, event }) => event.type === "gameChanged" && event.id === context.game.id,
    // A game that was over when it was opened has been counted already.
    hasJustEnded: ({ context }, game: Game) => !context.game.match.result && game.match.result !== undefined,
    isGoodReplay: ({ event }) => event.type === "review" && decodeReplay(event.replay).ok,
    isOwnGame: ({ context }) => context.review.isOwn,
    isAtLastShot: ({ context }) => context.review.step === context.game.match.history.length,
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
    tellKeeper: enqueueActions(({ context: { keeper, game }, enqueue }) => {
      if (modeOf(game.players) !== "watch") enqueue.sendTo(keeper, { type: "finished", game });
    }),
    reviewOwn: assign({ review: { step: 0, isOwn: true } }),
    openReplay: assign(({ event }) => {
      assertEvent(event, "review");
      return { game: insist(decodeReplay(event.replay)), review: { step: 0, isOwn: false } };
    }),
    explainReplay: enqueueActions(({ event, enqueue }) => {
      assertEvent(event, "review");
      const decoded = decodeReplay(event.replay);
      if (!decoded.ok)
        enqueue.emit({ type: "refused", refusal: { reason: "badReplay", fault: decoded.refusal } });
    }),
    seek: assign(({ context, event }) => {
      assertEvent(event, "seek");
      return { review: atStep(context, event.step) };
    }),
    stepOn: assign({ review: ({ context }) => atStep(context, context.review.step + 1) }),
    rewind: assign({ review: ({ context }) => atStep(context, 0) }),
    post: assign({ notices: ({ context }, notice: Notice) => [...context.notices, notice] }),
    dismiss: assign({ notices: ({ context }) => context.notices.slice(1) }),
    dealWatched: assign(({ context, event }) => {
      assertEvent(event, "watch");
      const bots = event.bots ?? pairing(context.demoSeed, context.demos);
      return {
        game: deal(context, botPair(bots)),
      };
    }),
    dealRematch: assign({ game: ({ context }) => dealRematch(context, context.game) }),
    dealDemo: assign(({ context }) => ({
      game: dealDemo(context, context.demoSeed, context.demos),
      demos: context.demos + 1,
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
