import { assertEvent, assign, enqueueActions } from "xstate";
import { botPair, deal, dealRematch } from "../deal";
import { pairing } from "../demo";
import { type Game, isComplete, isKept, isUnderWay } from "../game";
import { hasFriend, modeOf, playersAgainst } from "../players";
import { lobbySetup } from "./lobby";

/** Starting, saving, resuming and abandoning a game. */
export const gamesSetup = lobbySetup.extend({
  guards: {
    hasUnfinished: ({ context }) => context.unfinished !== undefined,
    hasOpening: ({ context }) => context.opening !== undefined,
    isOurGame: ({ context, event }) => event.type === "gameChanged" && event.id === context.game.id,
    // A game that was over when it was opened has been counted already.
    hasJustEnded: ({ context }, game: Game) => !isComplete(context.game) && isComplete(game),
    mayRematchHere: ({ context: { game } }) => game.match.result !== undefined && !hasFriend(game.players),
    isAsking: ({ context }) => context.asked !== undefined,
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
    dealWatched: assign(({ context, event }) => {
      assertEvent(event, "watch");
      const bots = event.bots ?? pairing(context.demoSeed, context.demos);
      return {
        game: deal(context, botPair(bots)),
      };
    }),
    dealRematch: assign({ game: ({ context }) => dealRematch(context, context.game) }),
    follow: assign((_, game: Game) => {
      if (!isKept(game.players)) return { game };
      return { game, unfinished: isUnderWay(game) ? game : undefined };
    }),
    save: ({ context: { ports, game } }) => isKept(game.players) && ports.store?.saveGame(game),
    abandon: ({ context: { ports, unfinished } }) => unfinished && ports.store?.discardGame(unfinished.id),
    takeUpUnfinished: assign(({ context }) => ({
      game: context.unfinished ?? context.game,
      notices: context.notices.filter(({ kind }) => kind !== "otherTab"),
    })),
    reloadUnfinished: assign({ unfinished: ({ context }) => context.ports.store?.unfinished() }),
    tellKeeper: enqueueActions(({ context: { keeper, game }, enqueue }) => {
      if (modeOf(game.players) !== "watch") enqueue.sendTo(keeper, { type: "finished", game });
    }),
  },
});
