import { assertEvent, assign, enqueueActions, fromPromise, setup } from "xstate";
import { type Habit, type Memory, remember } from "../engine";
import type { Command, Signal } from "./command";
import type { Game } from "./game";
import { botFaced } from "./players";
import type { Ports, StoreNews } from "./ports";
import { latestPlace, NO_RECORDS, type Records, withGame, withInitials } from "./records";

interface KeeperContext {
  readonly ports: Ports;
  readonly memory: Memory;
  readonly habits: readonly Habit[];
  readonly records: Records;
}

type KeeperEvent = Command | Signal | StoreNews | { readonly type: "finished"; readonly game: Game };

function memoryAfter(memory: Memory, { players, harbours: [own], match }: Game): Memory {
  const isLesson = botFaced(players) === "admiral" && own.ready;
  return isLesson ? remember(memory, { fleet: own.ships, spacing: match.rules.spacing }) : memory;
}

/** Keeps what outlasts a game: the records, and the Admiral's memory with the habits that it shows. */
export const keeperMachine = setup({
  types: { input: {} as Ports, context: {} as KeeperContext, events: {} as KeeperEvent },
  actors: {
    study: fromPromise<readonly Habit[], KeeperContext>(async ({ input: { ports, memory } }) =>
      memory.length > 0 ? ports.bots.habits(memory) : [],
    ),
  },
  guards: {
    isOnTable: ({ context, event }) =>
      event.type === "initials" && latestPlace(context.records) !== undefined,
  },
  actions: {
    load: assign(({ context: { ports, memory, records } }) => ({
      memory: ports.store?.load("memory") ?? memory,
      records: ports.store?.load("records") ?? records,
    })),
    count: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, "finished");
      const records = withGame(context.records, event.game, Date.now());
      if (records === context.records) return;
      const memory = memoryAfter(context.memory, event.game);
      enqueue.assign({ records, memory });
      if (memory !== context.memory) enqueue(() => context.ports.store?.save("memory", memory));
    }),
    sign: assign(({ context: { records }, event }) => {
      assertEvent(event, "initials");
      return { records: withInitials(records, records.recent[0]?.id ?? "", event.initials) };
    }),
    forget: assign({ memory: [], habits: [] }),
    erase: assign({ records: NO_RECORDS }),
    saveMemory: ({ context }) => context.ports.store?.save("memory", context.memory),
    saveRecords: ({ context }) => context.ports.store?.save("records", context.records),
  },
}).createMachine({
  id: "keeper",
  context: ({ input: ports }) => ({ ports, memory: [], habits: [], records: NO_RECORDS }),
  entry: "load",
  on: {
    finished: { actions: ["count", "saveRecords"], target: ".studying" },
    documentChanged: { actions: "load", target: ".studying" },
    initials: { guard: "isOnTable", actions: ["sign", "saveRecords"] },
    forget: { actions: ["forget", "saveMemory"], target: ".studying" },
    eraseRecords: { actions: ["erase", "saveRecords"] },
  },
  initial: "studying",
  states: {
    studying: {
      invoke: {
        src: "study",
        input: ({ context }) => context,
        onDone: { actions: assign({ habits: ({ event }) => event.output }) },
      },
    },
  },
});
