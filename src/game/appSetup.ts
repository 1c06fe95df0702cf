import { type ActorRefFrom, assertEvent, assign, emit, enqueueActions, setup } from "xstate";
import { insist, rulesIn } from "../engine";
import type { Command, Refusal, Signal } from "./command";
import { botPair, deal, dealDemo, dealRematch } from "./deal";
import type { Review } from "./debriefView";
import { pairing } from "./demo";
import { type FriendNews, type FriendRequest, NOT_YET, requestFor } from "./friend";
import { type Game, isComplete, isKept, isUnderWay } from "./game";
import type { keeperMachine } from "./keeperMachine";
import { gameFrom } from "./ledger";
import { matchMachine } from "./matchMachine";
import type { MatchInput } from "./matchSetup";
import type { Notice } from "./notice";
import { DEMO_RESULT_PAUSE, IDLE_BEFORE_DEMO, REPLAY_STEP } from "./pace";
import { hasFriend, modeOf, type Opponent, playersAgainst } from "./players";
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
  readonly friend: FriendNews | undefined;
}

type FromFriend = { readonly type: "friend"; readonly news: FriendNews };
type Refused = { readonly type: "refused"; readonly refusal: Refusal };

function atStep({ game, review }: AppContext, step: number): Review {
  return { ...review, step: Math.min(game.match.history.length, Math.max(0, step)) };
}

function request(
  { ports }: AppContext,
  self: { send: (event: FromFriend) => void },
  what: FriendRequest,
): void {
  ports.friend?.(what, (news) => self.send({ type: "friend", news }));
}

export function matchInput({ game, settings, ports, friend }: AppContext, paused: boolean): MatchInput {
  const ledger = friend?.ledger?.id === game.id ? friend.ledger : undefined;
  return { game, pace: settings.pace, bots: ports.bots, entropy: ports.entropy, paused, ledger };
}

/** The words in which the app machine is written. */
export const appSetup = setup({
  types: {
    input: {} as AppInput,
    context: {} as AppContext,
    events: {} as Command | Signal | Refused | StoreNews | FromFriend,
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
    hasJustEnded: ({ context }, game: Game) => !isComplete(context.game) && isComplete(game),
    isGoodReplay: ({ event }) => event.type === "review" && decodeReplay(event.replay).ok,
    isOwnGame: ({ context }) => context.review.isOwn,
    isAtLastShot: ({ context }) => context.review.step === context.game.match.history.length,
    isComplete: ({ context }) => isComplete(context.game),
    hasNetwork: ({ context }) => context.ports.friend !== undefined,
    hasFriend: ({ context }) => context.friend !== undefined,
    isAlone: ({ context }) => context.friend === undefined,
    isNewDuel: ({ context, event }) =>
      event.type === "friend" &&
      context.friend !== undefined &&
      (event.news.ledger?.id ?? context.game.id) !== context.game.id,
    mayRematchHere: ({ context: { game } }) => game.match.result !== undefined && !hasFriend(game.players),
    mayRematchFriend: ({ context: { game, friend } }) =>
      game.match.result !== undefined && friend?.link.step === "up" && friend.ledger?.audit !== undefined,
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
    save: ({ context: { ports, game } }) => isKept(game.players) && ports.store?.saveGame(game),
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
    askFriend: enqueueActions(({ context, event, self, enqueue }) => {
      assertEvent(event, ["invite", "reconnect", "enterCode", "useHelpers", "rematch"]);
      const rules = rulesIn(context.settings);
      enqueue.assign({ friend: context.friend ?? NOT_YET });
      enqueue(() => request(context, self, requestFor(event, rules)));
    }),
    showFriend: ({ context, self }) =>
      context.friend && request(context, self, { type: "follow", game: context.game }),
    hearFriend: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, "friend");
      const { ledger } = event.news;
      enqueue.assign({ friend: event.news });
      if (ledger?.id === context.game.id) enqueue.sendTo("match", { type: "ledger", ledger });
      else if (ledger) enqueue.assign({ game: gameFrom(ledger) });
    }),
    /** Hangs up, unless the game on the table is the friend's and `always` is not set. */
    hangUp: enqueueActions(({ context, self, enqueue }, { always }: { always: boolean }) => {
      if (!context.friend || (!always && context.friend.ledger?.id === context.game.id)) return;
      enqueue.assign({ friend: undefined });
      enqueue(() => request(context, self, { type: "hangUp" }));
    }),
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
      if (!isKept(game.players)) return { game };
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
