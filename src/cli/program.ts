import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { CLASSIC, HOUSE_RULES, RULE_NAMES, type Rule } from "../engine";
import { BOT_NAMES, type BotName, OPPONENTS, type Opponent, PACES } from "../game";
import { readSeed, t } from "../messages";
import { terminalText } from "../messages/terminal";
import { assist } from "./assist";
import { addShots, printOdds } from "./odds";
import { complain } from "./output";
import { type GameOptions, playInTerminal } from "./play";
import { serve } from "./serve";

const DEFAULT_PORT = 7410;

function reject(reason: string): never {
  throw new InvalidArgumentError(reason);
}

function readPort(text: string): number {
  return /^\d{1,5}$/.test(text) && Number(text) <= 65535 ? Number(text) : reject(terminalText.error.port);
}

const seedOption = (): Option =>
  new Option("--seed <number>", terminalText.help.seed).argParser(
    (text) => readSeed(text) ?? reject(terminalText.error.seed),
  );

function ruleOption(rule: Rule): Option {
  const meanings = HOUSE_RULES[rule].map((value) => `${value}: ${t.rules.choice[value].meaning}`);
  return new Option(`--${rule} <rule>`, meanings.join(" ")).choices(HOUSE_RULES[rule]);
}

function withGameOptions(command: Command): Command {
  for (const rule of RULE_NAMES) command.addOption(ruleOption(rule));
  return command
    .addOption(seedOption())
    .addOption(new Option("--pace <pace>", terminalText.help.pace).choices(PACES));
}

export function program(): Command {
  const root = new Command("battleship")
    .description(terminalText.help.program)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: complain })
    .enablePositionalOptions()
    .option("--port <number>", terminalText.help.port, readPort, DEFAULT_PORT)
    .option("--host <address>", terminalText.help.host, "127.0.0.1")
    .helpCommand(true);

  withGameOptions(root.command("play"))
    .description(terminalText.help.play)
    .addOption(new Option("--vs <opponent>", terminalText.help.vs).choices(OPPONENTS).default("captain"))
    .action(({ vs, ...options }: GameOptions & { vs: Opponent }) =>
      playInTerminal({ type: "play", opponent: vs }, options),
    );

  withGameOptions(root.command("watch"))
    .description(terminalText.help.watch)
    .addArgument(new Argument("[bots...]", terminalText.help.bots).choices(BOT_NAMES))
    .action(([first, second, ...extra]: readonly BotName[], options: GameOptions) => {
      if (first && (!second || extra.length > 0)) root.error(terminalText.error.bots);
      return playInTerminal(
        first && second ? { type: "watch", bots: [first, second] } : { type: "watch" },
        options,
      );
    });

  root
    .command("assist")
    .description(terminalText.help.assist)
    .addOption(new Option("--bot <bot>", terminalText.help.bot).choices(BOT_NAMES).default("admiral"))
    .addOption(ruleOption("spacing").default(CLASSIC.spacing))
    .addOption(seedOption())
    .action(assist);

  root
    .command("odds")
    .description(terminalText.help.odds)
    .argument("[shots...]", terminalText.help.shots, addShots, [])
    .option("--json", terminalText.help.json)
    .addOption(ruleOption("spacing").default(CLASSIC.spacing))
    .action(printOdds);

  return root.allowExcessArguments().action(({ port, host }: { port: number; host: string }) => {
    if (root.args[0] !== undefined) root.error(terminalText.error.unknownCommand(root.args[0]));
    serve(port, host);
  });
}
