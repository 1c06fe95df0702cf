import { assertEvent, assign, enqueueActions, fromPromise, setup } from "xstate";
import {
  type Attempt,
  accept,
  checkAnswer,
  type Odds,
  refuse,
  rulesIn,
  type Shot,
  type Square,
  shipsAfloat,
  shotAt,
} from "../../engine";
import {
  type ActivityEvent,
  type ActivityInput,
  adviceSeed,
  type Command,
  changesRules,
  type Hunt,
  huntAgain,
  isHuntOver,
  type Naming,
  newHunt,
  type Refusal,
  settingsChange,
  withoutLastAnswer,
} from "../model";

interface Advice {
  readonly square: Square | undefined;
  readonly odds: Odds;
}

interface AdviserContext extends ActivityInput {
  readonly hunt: Hunt;
  /** The hunt that starting again put aside, which undo brings back. */
  readonly dropped?: Hunt | undefined;
  readonly advice?: Advice | undefined;
  readonly picked?: Square | undefined;
  readonly naming?: Naming | undefined;
}

type Told = Extract<Command, { type: "answer" }>;

export const calledIn = ({ picked, advice }: AdviserContext): Square | undefined => picked ?? advice?.square;

const advise = fromPromise<Advice, AdviserContext>(async ({ input: { hunt, ports, seed }, signal }) => {
  const position = { chart: hunt.chart, rules: hunt.rules, soundings: [] };
  const [aim, odds] = await Promise.all([
    ports.bots.aim({
      ...position,
      bot: "admiral",
      seed: adviceSeed(hunt, seed),
      memory: hunt.memory,
      shots: 1,
      arsenal: { weapons: [], ready: [], charges: 0 },
    }),
    ports.bots.odds(position, signal),
  ]);
  return { square: "weapon" in aim ? undefined : aim[0], odds };
});

function checkCall({ chart, rules }: Hunt, square: Square | undefined): Attempt<Square, Refusal> {
  if (!square) return refuse({ reason: "nothingCalled" });
  if (rules.land.includes(square)) return refuse({ reason: "land", square });
  const shot = shotAt(chart, square);
  return shot ? refuse({ reason: "alreadyFired", shot }) : accept(square);
}

/** The shot to record, or the question to ask first. A ship that alone fits is named without asking. */
function hear({ chart, rules }: Hunt, square: Square, told: Told): Attempt<Shot | Naming, Refusal> {
  const isHitToName = told.asksShip && told.kind === "hit" && rules.reveal === "hit";
  const ships = isHitToName
    ? [...new Set(shipsAfloat(chart, rules))].filter(
        (ship) => checkAnswer({ kind: "hit", ship }, square, chart, rules).ok,
      )
    : [];
  if (ships.length > 1) return accept({ kind: "hit", square, ships });
  const answer = checkAnswer({ kind: told.kind, ship: told.ship ?? ships[0] }, square, chart, rules);
  if (answer.ok) return accept({ square, answer: answer.value });
  const fault = answer.refusal;
  return fault.reason === "whichShip"
    ? accept({ kind: "sunk", square, ships: fault.ships })
    : refuse({ reason: "badAnswer", fault });
}

export const adviserSetup = setup({
  types: {
    input: {} as ActivityInput,
    context: {} as AdviserContext,
    events: {} as ActivityEvent | { readonly type: "charted" },
    emitted: {} as { readonly type: "refused"; readonly refusal: Refusal },
  },
  actors: { advise },
  guards: {
    isOver: ({ context }) => isHuntOver(context.hunt),
    changesRules: ({ event }) => event.type === "set" && changesRules(event),
    isNaming: ({ context }) => context.naming !== undefined,
    hasAnswers: ({ context }) => context.hunt.chart.length > 0,
    hasDropped: ({ context }) => context.dropped !== undefined,
    isChangedElsewhere: ({ context: { ports, hunt } }) => {
      const stored = ports.store?.hunt();
      return (
        stored !== undefined && (stored.games !== hunt.games || stored.chart.length !== hunt.chart.length)
      );
    },
  },
  actions: {
    call: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, "call");
      const square = checkCall(context.hunt, event.square);
      if (square.ok) enqueue.assign({ picked: square.value, naming: undefined });
      else enqueue.emit({ type: "refused", refusal: square.refusal });
    }),
    answer: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, "answer");
      const { hunt } = context;
      const square = checkCall(hunt, event.square ?? calledIn(context));
      const heard = square.ok ? hear(hunt, square.value, event) : square;
      if (square.ok && event.square) enqueue.assign({ picked: square.value, naming: undefined });
      if (!heard.ok) enqueue.emit({ type: "refused", refusal: heard.refusal });
      else if ("ships" in heard.value) enqueue.assign({ naming: heard.value, picked: heard.value.square });
      else {
        enqueue.assign({ hunt: { ...hunt, chart: [...hunt.chart, heard.value] }, picked: undefined });
        enqueue.raise({ type: "charted" });
      }
    }),
    // Only this copy of the settings changes, so the title's game stays as it is.
    chooseRules: enqueueActions(({ context: { settings }, event, enqueue }) => {
      assertEvent(event, "set");
      const change = settingsChange(settings, event);
      if (change.ok) enqueue.assign({ settings: { ...settings, ...change.value } });
      else enqueue.emit({ type: "refused", refusal: change.refusal });
    }),
    stopNaming: assign({ naming: undefined }),
    forgetAdvice: assign({ advice: undefined, naming: undefined }),
    // The square stays called, so that the right answer can be given for it.
    takeBack: assign(({ context: { hunt } }) => ({
      hunt: withoutLastAnswer(hunt),
      picked: hunt.chart.at(-1)?.square,
    })),
    bringBack: assign(({ context }) => ({
      hunt: context.dropped ?? context.hunt,
      dropped: undefined,
      picked: undefined,
    })),
    startAfresh: assign(({ context: { hunt, dropped }, event }) => {
      assertEvent(event, "newHunt");
      return {
        hunt: newHunt(hunt, rulesIn(event.rules)),
        dropped: hunt.chart.length > 0 ? hunt : dropped,
        picked: undefined,
      };
    }),
    playAgain: assign(({ context: { hunt } }) => ({ hunt: huntAgain(hunt), dropped: hunt })),
    reload: assign({
      hunt: ({ context: { ports, hunt } }) => ports.store?.hunt() ?? hunt,
      picked: undefined,
    }),
    save: ({ context: { ports, hunt } }) => ports.store?.saveHunt(hunt),
  },
});
