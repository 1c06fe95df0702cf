import { assertEvent, enqueueActions, fromPromise, not, setup } from "xstate";
import type { Square } from "../../engine";
import { gameMachine } from "../../match/machine/gameMachine";
import { type Host, pauseAt, reportFailure } from "../../match/model";
import type { ModeEvent, ModeInput } from "../mode";
import { markedWaterIn, obey } from "./actions";
import { isBegun, PATROL_RECORDS, type Run } from "./document";
import { resultOf, signed, withLesson } from "./finish";
import { endsInWrongPlot, seaGame } from "./game";
import { lessonOf } from "./lesson";
import { afterMove, inPort, newPatrol, type Place, placeOf, placeOfId } from "./openings";
import type { Lesson, Result } from "./result";
import { isOver } from "./rules/patrol";
import { matchOf } from "./rules/sea";
import { hasMovedElsewhere, saveRun } from "./saves";
import { patrolRefusalText } from "./text/refusals";
import { t } from "./words";

export interface PatrolContext extends Place {
  readonly host: Host;
  /** The marked water that the player has been warned of since the last move. */
  readonly warned?: readonly Square[];
}

function arrive({ host, opening }: ModeInput): PatrolContext {
  const place = placeOf(opening, host);
  return { host, ...(place.ok ? place.value : inPort(host)) };
}

const resultIfOver = ({ store }: Host, run: Run): Result | undefined =>
  isOver(run.patrol) ? resultOf(run, store.read(PATROL_RECORDS)) : undefined;

/** Two tabs never fork a patrol: one that has fallen behind catches up, and its move is not made. */
const move = [
  { guard: "isBehind", actions: ["sayBehind", "catchUp"] },
  { guard: not("isInPort"), actions: "obey" },
] as const;

/** A patrol. Every command takes effect and is saved at once, and the match machine then shows it. */
export const patrolMachine = setup({
  types: {
    input: {} as ModeInput,
    context: {} as PatrolContext,
    events: {} as ModeEvent | { readonly type: "moved" } | { readonly type: "plottedWrong" },
  },
  actors: {
    game: gameMachine,
    study: fromPromise<Lesson, PatrolContext>(({ input, signal }) =>
      lessonOf(input.run.patrol, input.host.bots, signal),
    ),
  },
  delays: {
    flight: ({ context: { host } }) => pauseAt(host.settings().pace, "flight"),
    lastSinking: ({ context: { host } }) =>
      pauseAt(host.settings().pace, "flight") + pauseAt(host.settings().pace, "sinking"),
  },
  guards: {
    isInPort: ({ context }) => context.isInPort,
    isAtSea: ({ context }) => context.run.patrol.stage === "sea",
    hasLeftSea: ({ context }) => context.run.patrol.stage !== "sea",
    hasChosenRefit: ({ context }) => context.run.patrol.stage === "course",
    isOver: ({ context }) => isOver(context.run.patrol),
    isBehind: ({ context: { host, run, isInPort } }) => !isInPort && hasMovedElsewhere(host.store, run),
    hasLog: ({ context }) => isBegun(context.run.patrol),
    hasHighScore: ({ context: { host, result } }) =>
      host.store.read(PATROL_RECORDS).scores.some(({ id }) => id === result?.id),
  },
  actions: {
    obey: enqueueActions(({ context: { host, run, warned = [] }, event, enqueue }) => {
      if (event.type === "moved" || event.type === "plottedWrong") return;
      const { patrol } = run;
      const marked = markedWaterIn(event, patrol);
      if (marked && !warned.includes(marked)) {
        enqueue.assign({ warned: [...warned, marked] });
        return enqueue(() => host.refuse({ reason: "markedWater", text: t.echo.cleared(marked) }));
      }
      const obeyed = obey(patrol, event);
      if (!obeyed.ok) return enqueue(() => host.refuse(patrolRefusalText(obeyed.refusal, patrol)));
      const match = matchOf(obeyed.value.sea);
      const after = afterMove(host, run, obeyed.value);
      const result = resultIfOver(host, after);
      enqueue.assign({ run: after, result, warned: [] });
      enqueue(() => saveRun(host.store, after, result));
      if (event.type === "sail") enqueue.raise({ type: "moved" });
      else if (patrol.stage === "sea") enqueue.sendTo("game", { type: "refereed", match });
      if (event.type === "plot" && endsInWrongPlot(obeyed.value.sea) && host.settings().pace !== "instant")
        enqueue.raise({ type: "plottedWrong" });
    }),
    start: enqueueActions(({ context: { host, run, isInPort }, event, enqueue }) => {
      // In port, `sail 2` names a grade.
      const numbered = event.type === "sail" && event.course > 0 ? { grade: event.course } : {};
      const place = newPatrol(
        host,
        event.type === "newPatrol" ? event : numbered,
        isInPort ? undefined : run.patrol,
      );
      if (!place.ok) return enqueue(() => host.refuse(place.refusal));
      enqueue.assign(place.value);
      enqueue(() => saveRun(host.store, place.value.run));
      enqueue.raise({ type: "moved" });
    }),
    /** A save may be of a patrol that is over, if there was no room for its result. */
    open: enqueueActions(({ context: { host, run, isInPort, result }, enqueue }) => {
      if (isInPort || result) return;
      const unrecorded = resultIfOver(host, run);
      enqueue.assign({ result: unrecorded });
      enqueue(() => saveRun(host.store, run, unrecorded));
      if (run.rival && run.rival.tuning !== run.patrol.tuning.number && !isBegun(run.patrol))
        enqueue(() => host.notify({ kind: "worded", text: t.run.otherTuning }));
    }),
    catchUp: enqueueActions(({ context: { host, run }, enqueue }) => {
      enqueue.assign(placeOfId(host.store, run.id) ?? inPort(host));
      enqueue.raise({ type: "moved" });
    }),
    sayBehind: ({ context }) => context.host.refuse({ reason: "patrolMovedOn", text: t.run.movedOn }),
    sign: enqueueActions(({ context: { host, run }, event, enqueue }) => {
      assertEvent(event, "initials");
      enqueue(() => host.store.update(PATROL_RECORDS, (records) => signed(records, run.id, event.initials)));
    }),
    keepLesson: enqueueActions(({ context: { host, result }, enqueue }, lesson: Lesson) => {
      if (!result) return;
      enqueue.assign({ result: { ...result, lesson } });
      enqueue(() => host.store.update(PATROL_RECORDS, (records) => withLesson(records, result.id, lesson)));
    }),
    reportFailure: ({ context }) => reportFailure(context.host),
  },
}).createMachine({
  id: "patrol",
  context: ({ input }) => arrive(input),
  entry: "open",
  on: {
    fire: move,
    launch: move,
    plot: move,
    takeRefit: move,
    skipRefit: move,
    sail: move,
    resign: move,
    moved: ".next",
    documentChanged: { guard: "isBehind", actions: "catchUp" },
    newPatrol: { actions: "start" },
    rematch: { guard: "isOver", actions: "start" },
    initials: { guard: "hasHighScore", actions: "sign" },
  },
  initial: "next",
  states: {
    next: {
      always: [
        { guard: "isInPort", target: "port" },
        { guard: "isAtSea", target: "sea" },
        { guard: "isOver", target: "ending" },
        { target: "between" },
      ],
    },
    port: { on: { sail: { actions: "start" }, rematch: { actions: "start" } } },
    sea: {
      invoke: {
        id: "game",
        src: "game",
        input: ({ context: { host, run } }) => ({
          host,
          game: seaGame(run.id, run.patrol),
          differences: { saves: "nowhere" },
        }),
        onError: { actions: "reportFailure" },
      },
      on: { plottedWrong: ".plotting" },
      initial: "playing",
      states: {
        // The match has no part in a wrong plot, so its answer is kept back here while the shells fly.
        plotting: { after: { flight: "playing" } },
        playing: { always: { guard: "hasLeftSea", target: "finishing" } },
        finishing: {
          always: { guard: "hasChosenRefit", target: "#patrol.between" },
          after: { lastSinking: "#patrol.next" },
          on: { skip: "#patrol.next" },
        },
      },
    },
    between: { always: { guard: "isOver", target: "ending" } },
    ending: {
      initial: "studying",
      states: {
        studying: {
          always: { guard: not("hasLog"), target: "done" },
          invoke: {
            src: "study",
            input: ({ context }) => context,
            onDone: { actions: { type: "keepLesson", params: ({ event }) => event.output }, target: "done" },
            // The result already has a lesson that needs no odds.
            onError: "done",
          },
        },
        done: {},
      },
    },
  },
});
