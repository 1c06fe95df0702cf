import {
  type Attempt,
  branch,
  type Chart,
  type Fleet,
  type FleetRules,
  isOnBoard,
  refuse,
  type Square,
  shotAt,
  validate,
} from "../../engine";
import type { Fault } from "./fault";
import type { Question, Replies, Reply } from "./host";
import { openThread, type Thread } from "./thread";
import { WORKER_SCRIPT } from "./worker";

/** A user's bot, as a file. */
export interface BotModule {
  readonly path: string;
  readonly moveSeconds: number;
  readonly onOutput: (text: string) => void;
}

/** A user's bot, running in a thread of its own. Whatever it does comes back as a legal move or as a fault. */
export interface Guest {
  /** Loads the module for a new game, and gives the name that it asks for. */
  readonly begin: (seed: number) => Promise<Attempt<string, Fault>>;
  readonly aim: (
    seed: number,
    chart: Chart,
    rules: FleetRules,
    called?: readonly Square[],
  ) => Promise<Attempt<Square, Fault>>;
  readonly hide: (seed: number, rules: FleetRules) => Promise<Attempt<Fleet, Fault>>;
  readonly close: () => void;
}

const LOAD_SECONDS = 10;
const MAX_HEAP_MB = 1024;

export function openGuest({ path, moveSeconds, onOutput }: BotModule): Guest {
  const open = (): Thread<Question, Reply> =>
    openThread(WORKER_SCRIPT, {
      onOutput,
      // Node would remark on a folder with no module type at every load.
      execArgv: ["--no-warnings"],
      resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
    });
  let thread = open();

  async function ask<Asked extends Question>(
    question: Asked,
    seconds = moveSeconds,
  ): Promise<Attempt<Replies[Asked["type"]], Fault>> {
    const reply = await thread.ask(question, seconds);
    if (reply.ok) return reply.value as Attempt<Replies[Asked["type"]], Fault>;
    thread = open();
    return reply;
  }

  return {
    begin: (seed) =>
      ask({ type: "load", path, seed: branch(seed, "load") }, Math.max(LOAD_SECONDS, moveSeconds)),
    async aim(seed, chart, rules, called = []) {
      const aimed = await ask({ type: "aim", seed, chart, rules, called });
      if (!aimed.ok) return aimed;
      const square = aimed.value;
      if (!isOnBoard(square, rules)) return refuse({ reason: "offBoard", square });
      if (rules.land.includes(square)) return refuse({ reason: "land", square });
      return shotAt(chart, square) || called.includes(square)
        ? refuse({ reason: "repeated", square })
        : aimed;
    },
    async hide(seed, rules) {
      const draft = await ask({ type: "hide", seed, rules });
      if (!draft.ok) return draft;
      const fleet = validate(draft.value, rules);
      return fleet.ok ? fleet : refuse({ reason: "badFleet", refusal: fleet.refusal });
    },
    close: () => thread.close(),
  };
}
