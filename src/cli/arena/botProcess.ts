import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { constants } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Attempt, accept, refuse } from "../../engine";
import { listProcesses, type ProcessEntry, processTreeOf } from "./processTree";

export interface Limits {
  readonly moveSeconds: number;
  readonly megabytes: number;
}

/** What every user's bot has, whether it is a module or a command. */
export interface BotSetup extends Limits {
  readonly onOutput: (text: string) => void;
}

/** Why a bot's process will answer no more. */
export type ProcessEnd =
  | { readonly reason: "hung"; readonly seconds: number; readonly mustFlush?: true }
  | { readonly reason: "exited"; readonly code: number }
  | { readonly reason: "killed"; readonly signal: string }
  | { readonly reason: "outOfMemory"; readonly megabytes: number }
  | { readonly reason: "threw"; readonly error: string };

export interface BotProcess {
  readonly child: ChildProcess;
  /** Gives the reply, unless the process ends first. When the time is up, it is ended. */
  readonly within: <Reply>(seconds: number, reply: Promise<Reply>) => Promise<Attempt<Reply, ProcessEnd>>;
  /** Ends it with its children. */
  readonly end: (cause?: ProcessEnd) => void;
}

const MEMORY_CHECK_MS = 100;
/** How long the pipes of a process that has exited may stay open. */
const DRAIN_MS = 1000;
/** Node's last words when its heap is full. */
const HEAP_FULL = "JavaScript heap out of memory";

const running = new Set<{
  readonly checkMemory: (all: readonly ProcessEntry[]) => void;
  readonly kill: () => void;
}>();
let isSupervising = false;

/** Bots are in sessions of their own, so no signal to this process reaches them unless it is passed on. */
function supervise(): void {
  if (isSupervising) return;
  isSupervising = true;
  process.on("exit", () => {
    for (const { kill } of running) kill();
  });
  for (const signal of ["SIGTERM", "SIGHUP", "SIGQUIT"] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  setInterval(() => {
    const all = running.size > 0 ? listProcesses() : [];
    for (const { checkMemory } of running) checkMemory(all);
  }, MEMORY_CHECK_MS).unref();
}

export function startBotProcess(
  file: string,
  args: readonly string[],
  options: SpawnOptions,
  { megabytes, onOutput }: BotSetup,
): BotProcess {
  supervise();
  const child = spawn(file, args, { ...options, detached: process.platform !== "win32", windowsHide: true });
  const tree = child.pid === undefined ? undefined : processTreeOf(child.pid);
  const outOfMemory = { reason: "outOfMemory", megabytes } as const;
  let settle: (cause: ProcessEnd) => void;
  const ended = new Promise<ProcessEnd>((resolve) => {
    settle = resolve;
  });
  const supervised = {
    checkMemory: (all: readonly ProcessEntry[]) =>
      tree && tree.megabytes(all) > megabytes && end(outOfMemory),
    kill: () => running.delete(supervised) && tree?.kill(),
  };
  running.add(supervised);

  function end(cause: ProcessEnd = { reason: "exited", code: 0 }): void {
    supervised.kill();
    settle(cause);
  }

  let isHeapFull = false;
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    isHeapFull ||= text.includes(HEAP_FULL);
    onOutput(text);
  });
  // Writing to a bot that has gone fails, and its exit says why.
  child.stdin?.on("error", () => undefined);
  child
    .on("error", (error) => end({ reason: "threw", error: String(error) }))
    .on("exit", () => {
      supervised.kill();
      setTimeout(() => {
        for (const pipe of child.stdio) pipe?.destroy();
      }, DRAIN_MS).unref();
    })
    .on("close", (code, signal) => {
      if (isHeapFull) end(outOfMemory);
      else end(signal ? { reason: "killed", signal } : { reason: "exited", code: code ?? 0 });
    });

  return {
    child,
    end,
    async within(seconds, reply) {
      const timer = setTimeout(() => end({ reason: "hung", seconds }), 1000 * seconds);
      // What it wrote before it ended comes first.
      const first = await Promise.race([reply.then(accept), ended.then((cause) => nextTurn(refuse(cause)))]);
      clearTimeout(timer);
      return first;
    },
  };
}
