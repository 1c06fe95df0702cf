import { assign, enqueueActions, setup } from "xstate";
import { gameMachine } from "../../match/machine/gameMachine";
import { type Host, pauseAt, reportFailure } from "../../match/model";
import type { ModeEvent, ModeInput } from "../mode";
import { obey } from "./actions";
import { seaGame } from "./game";
import { isOver, type Patrol, startPatrol } from "./rules/patrol";
import { matchOf } from "./rules/sea";
import { TUNING, type Vessel } from "./rules/tuning";
import { patrolRefusalText } from "./text/refusals";

export interface PatrolContext extends ModeInput {
  readonly id: string;
  readonly patrol: Patrol;
}

function newRun(host: Host, grade = 1, vessel: Vessel = "corvette"): Pick<PatrolContext, "id" | "patrol"> {
  const seed = host.seed ?? host.entropy();
  return {
    id: `patrol-${host.entropy().toString(36)}`,
    patrol: startPatrol({ seed, grade, vessel, tuning: TUNING }),
  };
}

const move = { actions: "obey" } as const;

/** A patrol. Every command takes effect at once, and the match machine then shows it. */
export const patrolMachine = setup({
  types: {
    input: {} as ModeInput,
    context: {} as PatrolContext,
    events: {} as ModeEvent | { readonly type: "sailed" },
  },
  actors: { game: gameMachine },
  delays: {
    lastSinking: ({ context: { host } }) =>
      pauseAt(host.settings().pace, "flight") + pauseAt(host.settings().pace, "sinking"),
  },
  guards: {
    isAtSea: ({ context }) => context.patrol.stage === "sea",
    hasLeftSea: ({ context }) => context.patrol.stage !== "sea",
    hasChosenRefit: ({ context }) => context.patrol.stage === "course",
    isOver: ({ context }) => isOver(context.patrol),
  },
  actions: {
    obey: enqueueActions(({ context: { host, patrol }, event, enqueue }) => {
      if (event.type === "sailed") return;
      const obeyed = obey(patrol, event);
      if (!obeyed.ok) return enqueue(() => host.refuse(patrolRefusalText(obeyed.refusal, patrol)));
      const match = matchOf(obeyed.value.sea);
      enqueue.assign({ patrol: obeyed.value });
      if (event.type === "sail") enqueue.raise({ type: "sailed" });
      else if (patrol.stage === "sea") enqueue.sendTo("game", { type: "refereed", match });
    }),
    start: assign(({ context: { host, patrol }, event }) =>
      event.type === "newPatrol"
        ? newRun(host, event.grade, event.vessel)
        : newRun(host, patrol.grade, patrol.vessel),
    ),
    reportFailure: ({ context }) => reportFailure(context.host),
  },
}).createMachine({
  id: "patrol",
  context: ({ input }) => ({ ...input, ...newRun(input.host) }),
  on: {
    fire: move,
    launch: move,
    plot: move,
    takeRefit: move,
    skipRefit: move,
    sail: move,
    resign: move,
    sailed: ".sea",
    newPatrol: { actions: "start", target: ".sea" },
    rematch: { guard: "isOver", actions: "start", target: ".sea" },
  },
  initial: "next",
  states: {
    next: {
      always: [
        { guard: "isAtSea", target: "sea" },
        { guard: "isOver", target: "ending" },
        { target: "between" },
      ],
    },
    sea: {
      invoke: {
        id: "game",
        src: "game",
        input: ({ context: { host, id, patrol } }) => ({
          host,
          game: seaGame(id, patrol),
          differences: { saves: "nowhere" },
        }),
        onError: { actions: "reportFailure" },
      },
      initial: "playing",
      states: {
        playing: { always: { guard: "hasLeftSea", target: "finishing" } },
        finishing: {
          always: { guard: "hasChosenRefit", target: "#patrol.between" },
          after: { lastSinking: "#patrol.next" },
          on: { skip: "#patrol.next" },
        },
      },
    },
    between: { always: { guard: "isOver", target: "ending" } },
    ending: {},
  },
});
