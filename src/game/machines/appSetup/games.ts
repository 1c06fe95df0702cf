import { assertEvent, assign } from "xstate";
import {
  botPair,
  type Game,
  hasAbsent,
  hasFriend,
  isComplete,
  isSavedAsMoves,
  isUnderWay,
  missionNumbered,
  newGameFor,
  newMission,
  newRematch,
  pairing,
  playersAgainst,
  type StartCommand,
} from "../../model";
import type { MatchSnapshot } from "../matchMachine";
import type { AppContext, AppEvent } from "./context";
import { profileSetup } from "./profile";

/** With this many unfinished, a new game replaces one, so that the title can list them all. */
const MOST_UNFINISHED = 4;

function gameAskedFor({ context, event }: { context: AppContext; event: AppEvent }): Game | undefined {
  assertEvent(event, ["continue", "reopen"]);
  if (event.type === "continue") return context.unfinished[(event.game ?? 1) - 1];
  return context.ports.store?.gameWithId(event.id);
}

function gameStartedBy(start: StartCommand, context: AppContext): Game | undefined {
  if (start.type === "play")
    return newGameFor(context, playersAgainst(start.opponent, context.settings.names), start.rules);
  const mission = missionNumbered(start.number);
  return mission && newMission(context, mission);
}

/** Starting, saving, resuming and abandoning a game. */
export const gamesSetup = profileSetup.extend({
  guards: {
    hasUnfinished: ({ context }) => context.unfinished.length > 0,
    hasThatGame: (args) => gameAskedFor(args) !== undefined,
    hasOpening: ({ context }) => context.opening !== undefined,
    isOurGame: ({ context, event }) => event.type === "gameChanged" && event.id === context.game.id,
    // A game that was over when it was opened has been counted already.
    hasJustEnded: ({ context }, game: Game) => !isComplete(context.game) && isComplete(game),
    mayRematchHere: ({ context: { game } }) =>
      game.match.result !== undefined && !hasFriend(game.players) && !hasAbsent(game.players),
    isAsking: ({ context }) => context.asked !== undefined,
    mayKeepBoth: ({ context }) => context.asked !== undefined && context.unfinished.length < MOST_UNFINISHED,
  },
  actions: {
    ask: assign(({ event }) => {
      assertEvent(event, ["play", "mission"]);
      return { asked: event };
    }),
    stopAsking: assign({ asked: undefined }),
    startPlayed: assign(({ context, event }) => {
      const start = event.type === "play" || event.type === "mission" ? event : context.asked;
      return { game: (start && gameStartedBy(start, context)) ?? context.game };
    }),
    startWatched: assign(({ context, event }) => {
      assertEvent(event, "watch");
      const watched = context.watched + 1;
      return {
        watched,
        game: newGameFor(context, botPair(event.bots ?? pairing(context.demoSeed, watched), event.guests)),
      };
    }),
    newRematch: assign({ game: ({ context }) => newRematch(context, context.game) }),
    noteMatch: assign(({ context }, match: MatchSnapshot) => {
      const { game } = match.context;
      const others = context.unfinished.filter(({ id }) => id !== game.id);
      return { match, game, unfinished: isUnderWay(game) ? [game, ...others] : others };
    }),
    save: ({ context: { ports, game } }) =>
      isSavedAsMoves(game.players) && !game.practice && !game.resultCode && ports.store?.saveGame(game),
    discardLatest: ({ context: { ports, unfinished } }) =>
      unfinished[0] && ports.store?.discardGame(unfinished[0].id),
    unlistLatest: assign({ unfinished: ({ context }) => context.unfinished.slice(1) }),
    resume: assign(({ context, event }) => ({
      game: gameAskedFor({ context, event }) ?? context.game,
      notices: context.notices.filter(({ kind }) => kind !== "otherTab"),
    })),
    reloadUnfinished: assign({
      unfinished: ({ context }) => context.ports.store?.unfinished() ?? context.unfinished,
    }),
  },
});
