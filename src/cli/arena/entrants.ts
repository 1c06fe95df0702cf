import { existsSync, realpathSync, statSync } from "node:fs";
import { parse } from "node:path";
import { accept, refuse } from "../../engine";
import type { Worded } from "../../platform/input";
import { BOT_NAMES, type BotName } from "../../platform/opponents";
import { printable } from "../output";
import { terminalText } from "../words";
import { faultText } from "./fault";
import { type BotModule, openGuest } from "./guest";

export type Entrant = { readonly name: string } & (
  | { readonly bot: BotName }
  | { readonly module: BotModule }
);

const MAX_NAME_LENGTH = 24;
const MAX_OUTPUT_LENGTH = 100_000;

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

async function readEntrant(given: string, moveSeconds: number): Promise<Worded<Entrant>> {
  const { error } = terminalText.arena;
  const bot = BOT_NAMES.find((name) => name === given);
  if (bot) return accept({ name: bot, bot });
  if (!existsSync(given) || !statSync(given).isFile()) return refuse(error.noSuchBot(given, BOT_NAMES));
  const module = { path: realpathSync(given), moveSeconds, onOutput: createOutput() };
  const guest = openGuest(module);
  const loaded = await guest.begin(0);
  guest.close();
  if (!loaded.ok) return refuse(error.notLoaded(given, faultText(loaded.refusal)));
  return accept({ name: tidy(loaded.value) || tidy(parse(given).name), module });
}

/** Each is one of our bots or the path of a module that loads. A name that is taken gets a number. */
export async function readEntrants(
  given: readonly string[],
  moveSeconds: number,
): Promise<Worded<readonly Entrant[]>> {
  const entrants: Entrant[] = [];
  for (const each of given) {
    const read = await readEntrant(each, moveSeconds);
    if (!read.ok) return refuse(terminalText.error.failed(read.refusal));
    let { name } = read.value;
    for (let count = 2; entrants.some((other) => other.name === name); count++)
      name = `${read.value.name} (${count})`;
    entrants.push({ ...read.value, name });
  }
  return accept(entrants);
}
