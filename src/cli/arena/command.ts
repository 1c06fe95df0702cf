import type { Command } from "commander";
import { fleetRulesOf } from "../../engine";
import type { Choices } from "../../platform/input";
import { FLEET_RULES, priorOption, reject, rulesFrom, seedOption, withRuleOptions } from "../options";
import { entropy } from "../play";
import { terminalText } from "../words";
import { type Contest, playContest } from "./contest";
import { type Entrant, type Entry, readEntrants } from "./entrants";
import { showProgress } from "./progress";
import { reportOf } from "./report";
import { reportText } from "./reportText";

const DEFAULT_GAMES = 200;
const DEFAULT_MOVE_SECONDS = 2;
const DEFAULT_MEGABYTES = 1024;
const MOST = {
  bots: 8,
  games: 1_000_000,
  cores: 256,
  seconds: 600,
  megabytes: 65_536,
  characters: 4000,
} as const;

export interface LimitFlags {
  readonly timeout: number;
  readonly memory: number;
}

type Flags = Choices &
  LimitFlags &
  Pick<Contest, "games" | "prior" | "cores"> & {
    readonly seed?: number;
    readonly json?: boolean;
    readonly command?: readonly string[];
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

const addCommand = (line: string, before: readonly string[] = []): readonly string[] =>
  line.trim() && line.length <= MOST.characters
    ? [...before, line]
    : reject(terminalText.arena.error.command(MOST.characters));

export const withLimitOptions = (command: Command): Command =>
  command
    .option("--timeout <seconds>", terminalText.arena.help.timeout, readSeconds, DEFAULT_MOVE_SECONDS)
    .option(
      "--memory <megabytes>",
      terminalText.arena.help.memory,
      countUpTo(MOST.megabytes),
      DEFAULT_MEGABYTES,
    );

/** A bot that can't be found or loaded is a usage error. */
export async function entrantsFrom(
  given: readonly Entry[],
  { timeout, memory }: LimitFlags,
  command: Command,
): Promise<readonly Entrant[]> {
  const entrants = await readEntrants(given, { moveSeconds: timeout, megabytes: memory });
  return entrants.ok ? entrants.value : command.error(entrants.refusal);
}

async function arena(bots: readonly string[], flags: Flags, command: Command): Promise<void> {
  const {
    games,
    prior,
    cores,
    timeout,
    memory,
    json,
    command: lines = [],
    seed = entropy(),
    ...choices
  } = flags;
  const { error } = terminalText.arena;
  const rules = rulesFrom(choices, command);
  const given = [...bots, ...lines.map((line) => ({ line, rules: fleetRulesOf(rules, 1) }))];
  if (given.length === 0) command.error(terminalText.error.failed(error.noBots));
  if (given.length > MOST.bots) command.error(terminalText.error.failed(error.tooManyBots(MOST.bots)));
  const entrants = await entrantsFrom(given, { timeout, memory }, command);
  const contest = { entrants, rules, games, seed, prior, cores };
  const progress = showProgress(games * given.length, terminalText.arena.progress);
  const report = reportOf(contest, await playContest(contest, progress.advance));
  progress.finish();
  console.log(json ? JSON.stringify(report) : reportText(report, rules));
}

export function addArenaCommand(root: Command): void {
  const { help } = terminalText.arena;
  withLimitOptions(withRuleOptions(root.command("arena"), FLEET_RULES))
    .description(help.arena)
    .argument("[bots...]", help.bots)
    .option("--command <command>", help.command, addCommand)
    .option("--games <number>", help.games, countUpTo(MOST.games), DEFAULT_GAMES)
    .option("--cores <number>", help.cores, countUpTo(MOST.cores))
    .addOption(seedOption())
    .addOption(priorOption())
    .option("--json", help.json)
    .action(arena);
}
