// Runs inside the process of a user's module. That process is sent charts, and never a fleet.
import { createRequire } from "node:module";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { sightOf, type UserBot } from "../../bots/userBot";
import {
  type Attempt,
  accept,
  type Chart,
  DIRECTIONS,
  type Draft,
  type FleetRules,
  idsOf,
  isSquare,
  placementOf,
  type Random,
  randomFleet,
  refuse,
  type Square,
  seeded,
} from "../../engine";
import type { ProcessEnd } from "./botProcess";
import type { Fault } from "./fault";
import { killGroup } from "./processTree";

/** Starts the command as a host. The limit on memory follows it. */
export const HOST_ARGUMENT = "--host-module";

interface Questions {
  readonly load: { readonly path: string };
  readonly aim: { readonly chart: Chart; readonly rules: FleetRules; readonly called: readonly Square[] };
  readonly hide: { readonly rules: FleetRules };
}

export interface Replies {
  /** The name that the module gives itself, or nothing. */
  readonly load: string;
  readonly aim: Square;
  readonly hide: Draft;
}

export type Question = {
  readonly [Type in keyof Questions]: Questions[Type] & { readonly type: Type; readonly seed: number };
}[keyof Questions];

export type Reply = Attempt<Replies[keyof Replies], Fault>;

/** A reply, or the reason why this process must be ended. */
export type HostMessage = Reply | ProcessEnd;

/** Keeps the placements that are well formed. The rest count as ships not placed. */
const draftIn = (given: Draft | undefined, { fleet }: FleetRules): Draft =>
  Object.fromEntries(
    idsOf(fleet).flatMap((id) => {
      const placement = given?.[id];
      return placement && isSquare(placement.from) && DIRECTIONS.includes(placement.direction)
        ? [[id, placementOf(placement)]]
        : [];
    }),
  );

function squareIn(given: unknown): Attempt<Square, Fault> {
  const text = typeof given === "string" ? given.trim().toUpperCase() : "";
  return isSquare(text) ? accept(text) : refuse({ reason: "notASquare", value: inspect(given) });
}

/** With the line of the bot's own file, if the stack has one. */
function errorText(error: unknown, path: string): string {
  if (!(error instanceof Error)) return inspect(error);
  const frame = error.stack?.split("\n").find((line) => line.includes(pathToFileURL(path).href));
  const line = frame && /:(\d+)(?::\d+)?\)?$/.exec(frame)?.[1];
  return line ? `${error} (${basename(path)}:${line})` : String(error);
}

/** Output is passed on in its own time, and would be lost if the process were ended first. */
async function flushOutput(): Promise<void> {
  for (const stream of [process.stdout, process.stderr])
    if (stream.writableLength > 0) await new Promise((written) => stream.write("", written));
}

export function hostModule(megabytes: number): void {
  const send: ((message: HostMessage) => void) | undefined = process.send?.bind(process);
  // Some libraries report to a parent process if they find one.
  Reflect.deleteProperty(process, "send");
  let bot: Partial<UserBot> | undefined;
  let path = "";
  let loads = 0;

  async function answer(question: Question, random: Random): Promise<Reply> {
    if (question.type === "aim")
      return squareIn(await bot?.aim?.(sightOf(question.chart, question.rules, random, question.called)));
    if (question.type === "hide") {
      const { rules } = question;
      if (!bot?.hide) return accept(randomFleet(random, rules));
      return accept(draftIn(await bot.hide({ rules: structuredClone(rules), random }), rules));
    }
    // Each load runs the module anew, so that its variables start every game afresh.
    path = question.path;
    delete createRequire(path).cache[path];
    bot = (await import(/* @vite-ignore */ `${pathToFileURL(path)}?load=${loads++}`)).default;
    if (typeof bot?.aim !== "function") return refuse({ reason: "noAim" });
    return accept(typeof bot.name === "string" ? bot.name : "");
  }

  async function reply(question: Question): Promise<Reply> {
    // A bot that reaches for Math.random is then as repeatable as one that asks its sight.
    Math.random = seeded(question.seed);
    try {
      return await answer(question, Math.random);
    } catch (error) {
      return refuse({ reason: "threw", error: errorText(error, path) });
    } finally {
      await flushOutput();
    }
  }

  process
    .on("message", async (question: Question) => {
      const replied = await reply(question);
      send?.(
        process.memoryUsage.rss() > megabytes * 2 ** 20 ? { reason: "outOfMemory", megabytes } : replied,
      );
    })
    .on("uncaughtException", (error) => send?.({ reason: "threw", error: errorText(error, path) }))
    // The arena was killed before it could end this process.
    .on("disconnect", () => killGroup(process.pid));
}
