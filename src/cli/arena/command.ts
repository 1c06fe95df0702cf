import { type Command, Option } from "commander";
import type { Choices } from "../../platform/input";
import { FLEET_RULES, priorOption, reject, rulesFrom, seedOption, withRuleOptions } from "../options";
import { entropy } from "../play";
import { terminalText } from "../words";
import { type Contest, playContest } from "./contest";
import { type Entrant, readEntrants } from "./entrants";
import { showProgress } from "./progress";
import { reportOf } from "./report";
import { reportText } from "./reportText";

const DEFAULT_GAMES = 200;
const DEFAULT_MOVE_SECONDS = 2;
const MOST = { bots: 8, games: 1_000_000, cores: 256, seconds: 600 } as const;

type Flags = Choices &
  Pick<Contest, "games" | "prior" | "cores"> & {
    readonly seed?: number;
    readonly json?: boolean;
    readonly timeout: number;
  };

const countUpTo =
  (most: number) =>
  (text: string): number =>
    /^[1-9]\d*$/.test(text) && Number(text) <= most
      ? Number(text)
      : reject(terminalText.arena.error.count(most));

const readSeconds = (text: string): number =>
  Number(text) > 0 && Number(text) <= MOST.seconds
    ? Number(text)
    : reject(terminalText.arena.error.seconds(MOST.seconds));

export const timeoutOption = (): Option =>
  new Option("--timeout <seconds>", terminalText.arena.help.timeout)
    .argParser(readSeconds)
    .default(DEFAULT_MOVE_SECONDS);

/** A bot that can't be found or loaded is a usage error. */
export async function entrantsFrom(
  given: readonly string[],
  timeout: number,
  command: Command,
): Promise<readonly Entrant[]> {
  const entrants = await readEntrants(given, timeout);
  return entrants.ok ? entrants.value : command.error(entrants.refusal);
}

async function arena(given: readonly string[], flags: Flags, command: Command): Promise<void> {
  const { games, prior, cores, timeout, json, seed = entropy(), ...choices } = flags;
  if (given.length > MOST.bots)
    command.error(terminalText.error.failed(terminalText.arena.error.tooManyBots(MOST.bots)));
  const rules = rulesFrom(choices, command);
  const contest = { entrants: await entrantsFrom(given, timeout, command), rules, games, seed, prior, cores };
  const progress = showProgress(games * given.length, terminalText.arena.progress);
  const report = reportOf(contest, await playContest(contest, progress.advance));
  progress.finish();
  console.log(json ? JSON.stringify(report) : reportText(report, rules));
}

export function addArenaCommand(root: Command): void {
  const { help } = terminalText.arena;
  withRuleOptions(root.command("arena"), FLEET_RULES)
    .description(help.arena)
    .argument("<bots...>", help.bots)
    .option("--games <number>", help.games, countUpTo(MOST.games), DEFAULT_GAMES)
    .option("--cores <number>", help.cores, countUpTo(MOST.cores))
    .addOption(seedOption())
    .addOption(priorOption())
    .addOption(timeoutOption())
    .option("--json", help.json)
    .action(arena);
}
