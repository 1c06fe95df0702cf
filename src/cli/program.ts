import { Command, Option } from "commander";
import { version } from "../../package.json";
import { RULE_NAMES } from "../engine";
import { openMission } from "../modes/campaign/commands";
import type { Choices } from "../platform/input";
import { BOT_NAMES, OPPONENTS, type Opponent } from "../platform/opponents";
import { PACES } from "../platform/settings/settings";
import { setFleetInPlay } from "../platform/words/fleetInPlay";
import type { Language } from "../platform/words/languages";
import { addArenaCommand, entrantsFrom, type LimitFlags, withLimitOptions } from "./arena/command";
import { watch } from "./arena/watch";
import { type AssistOptions, assist } from "./assist";
import { interruptibly } from "./interrupt";
import { languageOption, wordUsage } from "./language";
import { oddsJson, oddsTable, readChart } from "./odds";
import {
  FLEET_RULES,
  missionOption,
  priorOption,
  reject,
  rulesFrom,
  seedOption,
  withRuleOptions,
} from "./options";
import { addPatrolCommand } from "./patrol";
import { type GameOptions, playInTerminal } from "./play";
import { addPuzzleCommands } from "./puzzle";
import { DEFAULT_HOST, DEFAULT_PORT, serve } from "./serve";
import { terminalText } from "./words";

function readPort(text: string): number {
  return /^\d{1,5}$/.test(text) && Number(text) <= 65535 ? Number(text) : reject(terminalText.error.port);
}

function withGameOptions(command: Command): Command {
  return withRuleOptions(command, RULE_NAMES)
    .addOption(seedOption())
    .addOption(new Option("--pace <pace>", terminalText.help.pace).choices(PACES));
}

type GameFlags = Choices & Pick<GameOptions, "seed" | "pace">;

const gameOptions = ({ seed, pace, ...choices }: GameFlags, command: Command): GameOptions => ({
  ...rulesFrom(choices, command),
  ...(pace && { pace }),
  seed,
});

export function program(language: Language): Command {
  const root = wordUsage(new Command("battleship"), language)
    .description(terminalText.help.program)
    .version(version, "-V, --version", terminalText.help.version)
    .exitOverride()
    .enablePositionalOptions()
    .option("--port <number>", terminalText.help.port, readPort, DEFAULT_PORT)
    .option("--host <address>", terminalText.help.host, DEFAULT_HOST);

  withGameOptions(root.command("play"))
    .description(terminalText.help.play)
    .addOption(new Option("--vs <opponent>", terminalText.help.vs).choices(OPPONENTS).default("captain"))
    .addOption(missionOption())
    .action(({ vs, mission, ...flags }: GameFlags & { vs: Opponent; mission?: number }, command: Command) =>
      playInTerminal(
        mission ? openMission(mission) : { type: "play", opponent: vs },
        gameOptions(flags, command),
      ),
    );

  addPatrolCommand(root);

  withLimitOptions(withGameOptions(root.command("watch")))
    .description(terminalText.help.watch)
    .argument("[bots...]", terminalText.help.bots)
    .action(
      async (
        given: readonly string[],
        { timeout, memory, ...flags }: GameFlags & LimitFlags,
        command: Command,
      ) => {
        const options = gameOptions(flags, command);
        if (given.length > 2) root.error(terminalText.error.bots);
        const [first, second] = await entrantsFrom(given, { timeout, memory }, command);
        if (!first) return playInTerminal({ type: "watch" }, options);
        return second ? watch([first, second], options) : root.error(terminalText.error.bots);
      },
    );

  withRuleOptions(root.command("assist"), FLEET_RULES)
    .description(terminalText.help.assist)
    .addOption(new Option("--bot <bot>", terminalText.help.bot).choices(BOT_NAMES).default("admiral"))
    .addOption(priorOption())
    .addOption(seedOption())
    .action(({ bot, prior, seed, ...choices }: AssistOptions & Choices, command: Command) =>
      assist(rulesFrom(choices, command), { bot, prior, seed }),
    );

  withRuleOptions(root.command("odds"), FLEET_RULES)
    .description(terminalText.help.odds)
    .argument("[shots...]", terminalText.help.shots)
    .option("--json", terminalText.help.json)
    .action(
      (shots: readonly string[], { json, ...choices }: Choices & { json?: boolean }, command: Command) => {
        const rules = rulesFrom(choices, command);
        setFleetInPlay(rules.fleet);
        const chart = interruptibly(() => readChart(shots, rules));
        if (!chart.ok) return command.error(chart.refusal);
        console.log(interruptibly(() => (json ? oddsJson : oddsTable)(chart.value, rules)));
      },
    );

  addArenaCommand(root);
  addPuzzleCommands(root);
  for (const command of [root, ...root.commands]) command.addOption(languageOption());

  return root.allowExcessArguments().action(({ port, host }: { port: number; host: string }) => {
    if (root.args[0] !== undefined) root.error(terminalText.error.unknownCommand(root.args[0]));
    serve(port, host);
  });
}
