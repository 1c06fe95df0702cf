import { fileURLToPath } from "node:url";
import {
  type Attempt,
  branch,
  type Chart,
  type Fleet,
  type FleetRules,
  refuse,
  type Square,
  validate,
} from "../../engine";
import { type BotProcess, type BotSetup, startBotProcess } from "./botProcess";
import { type Fault, legalShot } from "./fault";
import { HOST_ARGUMENT, type HostMessage, type Question, type Replies, type Reply } from "./host";
import { WORKER_SCRIPT } from "./worker";

/** A user's bot, as a file. */
export interface BotModule extends BotSetup {
  readonly path: string;
}

/** A user's module, running in a process of its own. Whatever it does comes back as a legal move or as a fault. */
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

export function openGuest(module: BotModule): Guest {
  const { path, moveSeconds, megabytes, onOutput } = module;
  let host: BotProcess | undefined;
  let settle: ((reply: Reply) => void) | undefined;

  function start(): BotProcess {
    // Node would remark on a folder with no module type at every load.
    const flags = ["--no-warnings", `--max-old-space-size=${megabytes}`];
    const started = startBotProcess(
      process.execPath,
      [...flags, fileURLToPath(WORKER_SCRIPT), HOST_ARGUMENT, String(megabytes)],
      { stdio: ["ignore", "pipe", "pipe", "ipc"] },
      module,
    );
    started.child.stdout?.setEncoding("utf8").on("data", onOutput);
    started.child.on("message", (message: HostMessage) => {
      if ("reason" in message) started.end(message);
      else if (started === host) settle?.(message);
    });
    return started;
  }

  async function ask<Asked extends Question>(
    question: Asked,
    seconds = moveSeconds,
  ): Promise<Attempt<Replies[Asked["type"]], Fault>> {
    host ??= start();
    const answered = new Promise<Reply>((resolve) => {
      settle = resolve;
    });
    // Sending to a process that has gone fails, and its exit says why.
    host.child.send(question, () => undefined);
    const reply = await host.within(seconds, answered);
    if (reply.ok) return reply.value as Attempt<Replies[Asked["type"]], Fault>;
    host = undefined;
    return reply;
  }

  return {
    begin: (seed) =>
      ask({ type: "load", path, seed: branch(seed, "load") }, Math.max(LOAD_SECONDS, moveSeconds)),
    async aim(seed, chart, rules, called = []) {
      const aimed = await ask({ type: "aim", seed, chart, rules, called });
      return aimed.ok ? legalShot(aimed.value, chart, rules, called) : aimed;
    },
    async hide(seed, rules) {
      const draft = await ask({ type: "hide", seed, rules });
      if (!draft.ok) return draft;
      const fleet = validate(draft.value, rules);
      return fleet.ok ? fleet : refuse({ reason: "badFleet", refusal: fleet.refusal });
    },
    close: () => host?.end(),
  };
}
