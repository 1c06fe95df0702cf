import { assertEvent, assign, enqueueActions, fromPromise, setup } from "xstate";
import {
  type Attempt,
  accept,
  checkAnswer,
  type Odds,
  possibleEchoes,
  refuse,
  rulesIn,
  type Shot,
  type Square,
  shipsAfloat,
  shotAt,
} from "../../engine";
import type { Host, Refusal } from "../../match/model";
import type { Command } from "../../platform/command";
import { inputRefusalText } from "../../platform/input";
import type { Settings } from "../../platform/settings/settings";
import { changesRules, settingsChange } from "../../platform/settings/settingsChange";
import { isSame } from "../../platform/storage";
import type { ModeEvent, ModeInput } from "../mode";
import { TABLE_GAME } from "./document";
import type { Question } from "./model";
import {
  adviceSeed,
  isTableGameOver,
  newTableGame,
  nextGame,
  type TableGame,
  withoutLastAnswer,
} from "./tableGame";
import { t } from "./words";

interface Advice {
  readonly square: Square | undefined;
  readonly odds: Odds;
}

interface AdviserContext {
  readonly host: Host;
  readonly seed: number;
  /** Its own copy, with the rules of its next game. */
  readonly settings: Settings;
  readonly game: TableGame;
  /** The game that starting again put aside, which undo brings back. */
  readonly dropped?: TableGame | undefined;
  readonly advice?: Advice | undefined;
  readonly picked?: Square | undefined;
  readonly question?: Question | undefined;
}

type Told = Extract<Command, { type: "answer" }>;

export const calledIn = ({ picked, advice }: AdviserContext): Square | undefined => picked ?? advice?.square;

const advise = fromPromise<Advice, AdviserContext>(async ({ input: { game, host, seed }, signal }) => {
  const position = { chart: game.chart, rules: game.rules, soundings: [] };
  const [aim, odds] = await Promise.all([
    host.bots.aim({
      ...position,
      bot: "admiral",
      seed: adviceSeed(game, seed),
      memory: game.memory,
      shots: 1,
      arsenal: { weapons: [], ready: [], charges: 0 },
    }),
    host.bots.odds(position, signal),
  ]);
  return { square: "weapon" in aim ? undefined : aim[0], odds };
});

function checkCall({ chart, rules }: TableGame, square: Square | undefined): Attempt<Square, Refusal> {
  if (!square) return refuse({ reason: "nothingCalled", text: t.adviser.nothingCalled });
  if (rules.land.includes(square)) return refuse({ reason: "land", square });
  const shot = shotAt(chart, square);
  return shot ? refuse({ reason: "alreadyFired", shot }) : accept(square);
}

/** The shot to record, or the question to ask first. A ship that alone fits is named without asking. */
function hear({ chart, rules }: TableGame, square: Square, told: Told): Attempt<Shot | Question, Refusal> {
  const isHitToName = told.asksShip && told.kind === "hit" && rules.reveal === "hit";
  const ships = isHitToName
    ? [...new Set(shipsAfloat(chart, rules))].filter(
        (ship) => checkAnswer({ kind: "hit", ship }, square, chart, rules).ok,
      )
    : [];
  if (ships.length > 1) return accept({ kind: "hit", square, ships });
  const answer = checkAnswer({ ...told, ship: told.ship ?? ships[0] }, square, chart, rules);
  if (answer.ok) return accept({ square, answer: answer.value });
  const fault = answer.refusal;
  if (fault.reason === "whichEcho")
    return accept({ kind: "miss", square, echoes: possibleEchoes(square, chart, rules) });
  return fault.reason === "whichShip"
    ? accept({ kind: "sunk", square, ships: fault.ships })
    : refuse({ reason: "badAnswer", text: inputRefusalText(fault, rules) });
}

export const adviserSetup = setup({
  types: {
    input: {} as ModeInput,
    context: {} as AdviserContext,
    events: {} as ModeEvent | { readonly type: "charted" },
  },
  actors: { advise },
  guards: {
    isOver: ({ context }) => isTableGameOver(context.game),
    changesRules: ({ event }) => event.type === "set" && changesRules(event),
    isAsking: ({ context }) => context.question !== undefined,
    hasAnswers: ({ context }) => context.game.chart.length > 0,
    hasDropped: ({ context }) => context.dropped !== undefined,
    isChangedElsewhere: ({ context: { host, game } }) => {
      const stored = host.store.read(TABLE_GAME);
      // The rules are left out, since an address may have set them for a game that is not yet saved.
      const progressOf = ({ games, chart, memory }: TableGame): unknown => [games, chart, memory];
      return stored !== TABLE_GAME.initial && !isSame(progressOf(stored), progressOf(game));
    },
  },
  actions: {
    call: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, "call");
      const square = checkCall(context.game, event.square);
      if (square.ok) enqueue.assign({ picked: square.value, question: undefined });
      else enqueue(() => context.host.refuse(square.refusal));
    }),
    answer: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, "answer");
      const { game } = context;
      const square = checkCall(game, event.square ?? calledIn(context));
      const heard = square.ok ? hear(game, square.value, event) : square;
      if (square.ok && event.square) enqueue.assign({ picked: square.value, question: undefined });
      if (!heard.ok) enqueue(() => context.host.refuse(heard.refusal));
      else if ("kind" in heard.value) enqueue.assign({ question: heard.value, picked: heard.value.square });
      else {
        enqueue.assign({ game: { ...game, chart: [...game.chart, heard.value] }, picked: undefined });
        enqueue.raise({ type: "charted" });
      }
    }),
    // Only this copy of the settings changes, so the title's game stays as it is.
    chooseRules: enqueueActions(({ context, event, enqueue }) => {
      const { settings } = context;
      assertEvent(event, "set");
      const change = settingsChange(settings, event);
      if (change.ok) enqueue.assign({ settings: { ...settings, ...change.value } });
      else enqueue(() => context.host.refuse(change.refusal));
    }),
    stopAsking: assign({ question: undefined }),
    forgetAdvice: assign({ advice: undefined, question: undefined }),
    // The square stays called, so that the right answer can be given for it.
    takeBack: assign(({ context: { game } }) => ({
      game: withoutLastAnswer(game),
      picked: game.chart.at(-1)?.square,
    })),
    bringBack: assign(({ context }) => ({
      game: context.dropped ?? context.game,
      dropped: undefined,
      picked: undefined,
    })),
    startAfresh: assign(({ context: { game, dropped }, event }) => {
      assertEvent(event, "newTableGame");
      return {
        game: newTableGame(game, rulesIn(event.rules)),
        dropped: game.chart.length > 0 ? game : dropped,
        picked: undefined,
      };
    }),
    playAgain: assign(({ context: { game } }) => ({ game: nextGame(game), dropped: game })),
    reload: assign({
      game: ({ context: { host } }) => host.store.read(TABLE_GAME),
      picked: undefined,
    }),
    save: ({ context: { host, game } }) => host.store.write(TABLE_GAME, game),
  },
});
