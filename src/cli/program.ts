import { Argument, Command, Option } from "commander";
import { version } from "../../package.json";
import { PRIORS } from "../bots";
import { RULE_NAMES } from "../engine";
import { BOT_NAMES, type BotName, OPPONENTS, type Opponent, PACES } from "../game";
import type { Choices, Language } from "../messages";
import { terminalText } from "../messages/terminal";
import { type AssistOptions, assist } from "./assist";
import { languageOption, wordUsage } from "./language";
import { oddsJson, oddsTable, readChart } from "./odds";
import { missionOption, reject, rulesFrom, seedOption, withRuleOptions } from "./options";
import { type GameOptions, playInTerminal } from "./play";
import { addPuzzleCommands } from "./puzzle";
import { serve } from "./serve";

const DEFAULT_PORT = 7410;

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

/** The house rules that bear on a single fleet. */
const FLEET_RULES = ["spacing", "reveal"] as const;

export function program(language: Language): Command {
  const root = wordUsage(new Command("battleship"), language)
    .description(terminalText.help.program)
    .version(version, "-V, --version", terminalText.help.version)
    .exitOverride()
    .enablePositionalOptions()
    .option("--port <number>", terminalText.help.port, readPort, DEFAULT_PORT)
    .option("--host <address>", terminalText.help.host, "127.0.0.1");

  withGameOptions(root.command("play"))
    .description(terminalText.help.play)
    .addOption(new Option("--vs <opponent>", terminalText.help.vs).choices(OPPONENTS).default("captain"))
    .addOption(missionOption())
    .action(({ vs, mission, ...flags }: GameFlags & { vs: Opponent; mission?: number }, command: Command) =>
      playInTerminal(
        mission ? { type: "mission", number: mission } : { type: "play", opponent: vs },
        gameOptions(flags, command),
      ),
    );

  withGameOptions(root.command("watch"))
    .description(terminalText.help.watch)
    .addArgument(new Argument("[bots...]", terminalText.help.bots).choices(BOT_NAMES))
    .action(([first, second, ...extra]: readonly BotName[], flags: GameFlags, command: Command) => {
      if (first && (!second || extra.length > 0)) root.error(terminalText.error.bots);
      return playInTerminal(
        first && second ? { type: "watch", bots: [first, second] } : { type: "watch" },
        gameOptions(flags, command),
      );
    });

  withRuleOptions(root.command("assist"), FLEET_RULES)
    .description(terminalText.help.assist)
    .addOption(new Option("--bot <bot>", terminalText.help.bot).choices(BOT_NAMES).default("admiral"))
    .addOption(new Option("--prior <prior>", terminalText.help.prior).choices(PRIORS).default(PRIORS[0]))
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
        const chart = readChart(shots, rules);
        if (!chart.ok) return command.error(chart.refusal);
        console.log((json ? oddsJson : oddsTable)(chart.value, rules));
      },
    );

  addPuzzleCommands(root);
  for (const command of [root, ...root.commands]) command.addOption(languageOption());

  return root.allowExcessArguments().action(({ port, host }: { port: number; host: string }) => {
    if (root.args[0] !== undefined) root.error(terminalText.error.unknownCommand(root.args[0]));
    serve(port, host);
  });
}
