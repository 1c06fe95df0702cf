import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, extname, parse } from "node:path";
import { accept, type FleetRules, refuse } from "../../engine";
import type { Worded } from "../../platform/input";
import { BOT_NAMES, type BotName } from "../../platform/opponents";
import { printable } from "../output";
import { terminalText } from "../words";
import { type BotCommand, faultInStarting } from "./botCommand";
import type { Limits } from "./botProcess";
import { faultText } from "./fault";
import { type BotModule, openGuest } from "./guest";

export type Entrant = { readonly name: string } & (
  | { readonly bot: BotName }
  | { readonly module: BotModule }
  | { readonly command: BotCommand }
);

/** One of our bots, the path of a module, or a command with the rules that it will play under. */
export type Entry = string | { readonly line: string; readonly rules: FleetRules };

const MAX_NAME_LENGTH = 24;
const MAX_OUTPUT_LENGTH = 100_000;

const MODULE_EXTENSION = /\.[cm]?[jt]s$/i;
const RUNNERS: Readonly<Record<string, string>> = {
  ".py": "python3 ",
  ".java": "java ",
  ".jar": "java -jar ",
  ".sh": "sh ",
  "": "",
};

/** How such a file is likely to be run. Any other is taken to need compiling. */
function exampleCommand(path: string): string {
  const runner = RUNNERS[extname(path)];
  return runner === undefined ? `./${parse(path).name}` : runner + path;
}

/** A command goes by its words, without their folders. */
const commandName = (line: string): string =>
  (line.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) => basename(word.replace(/["']/g, ""))).join(" ");

const tidy = (name: string): string =>
  [...printable(name.replace(/\s+/g, " ").trim())].slice(0, MAX_NAME_LENGTH).join("");

/** What a bot prints goes to standard error, where it can't spoil the report. */
function createOutput(): (text: string) => void {
  let room = MAX_OUTPUT_LENGTH;
  return (text) => {
    if (room < 0) return;
    process.stderr.write(text.slice(0, room));
    room -= text.length;
    if (room < 0) process.stderr.write(`\n${terminalText.arena.outputCut}\n`);
  };
}

async function readEntrant(given: Entry, limits: Limits): Promise<Worded<Entrant>> {
  const { error } = terminalText.arena;
  const setup = { ...limits, onOutput: createOutput() };
  if (typeof given !== "string") {
    const command = { ...setup, line: given.line };
    const fault = await faultInStarting(command, given.rules);
    if (fault) return refuse(error.notStarted(given.line, faultText(fault)));
    return accept({ name: tidy(commandName(given.line)), command });
  }
  const bot = BOT_NAMES.find((name) => name === given);
  if (bot) return accept({ name: bot, bot });
  if (!existsSync(given) || !statSync(given).isFile()) return refuse(error.noSuchBot(given, BOT_NAMES));
  const module = { ...setup, path: realpathSync(given) };
  const guest = openGuest(module);
  const loaded = await guest.begin(0);
  guest.close();
  if (!loaded.ok && !MODULE_EXTENSION.test(module.path))
    return refuse(error.notAModule(given, exampleCommand(given)));
  if (!loaded.ok) return refuse(error.notLoaded(given, faultText(loaded.refusal)));
  return accept({ name: tidy(loaded.value) || tidy(parse(given).name), module });
}

/** A module must load, and a command must start. A name that is taken gets a number. */
export async function readEntrants(
  given: readonly Entry[],
  limits: Limits,
): Promise<Worded<readonly Entrant[]>> {
  const entrants: Entrant[] = [];
  for (const each of given) {
    const read = await readEntrant(each, limits);
    if (!read.ok) return refuse(terminalText.error.failed(read.refusal));
    let { name } = read.value;
    for (let count = 2; entrants.some((other) => other.name === name); count++)
      name = `${read.value.name} (${count})`;
    entrants.push({ ...read.value, name });
  }
  return accept(entrants);
}
