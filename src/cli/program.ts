import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { CLASSIC, HOUSE_RULES, MAX_SEED, RULE_NAMES, type Rule } from "../engine";
import { BOT_NAMES, type BotName, OPPONENTS, type Opponent, PACES } from "../game";
import { RULE_WORDS, readSeed } from "../messages";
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
  return /^\d{1,5}$/.test(text) && Number(text) <= 65535
    ? Number(text)
    : reject("Use a number from 0 to 65535.");
}

const seedOption = (): Option =>
  new Option("--seed <number>", "fix all chance").argParser(
    (text) => readSeed(text) ?? reject(`Use a whole number from 0 to ${MAX_SEED}.`),
  );

function ruleOption(rule: Rule): Option {
  const meanings = HOUSE_RULES[rule].map((value) => `${value}: ${RULE_WORDS[value][1]}`);
  return new Option(`--${rule} <rule>`, meanings.join(" ")).choices(HOUSE_RULES[rule]);
}

function withGameOptions(command: Command): Command {
  for (const rule of RULE_NAMES) command.addOption(ruleOption(rule));
  return command
    .addOption(seedOption())
    .addOption(new Option("--pace <pace>", "how long shots take").choices(PACES));
}

export function program(): Command {
  const root = new Command("battleship")
    .description("Classic Battleship. With no command, serves the game for a browser.")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: complain })
    .enablePositionalOptions()
    .option("--port <number>", "the port to serve on; 0 takes any free one", readPort, DEFAULT_PORT)
    .option("--host <address>", "the address to serve on", "127.0.0.1")
    .helpCommand(true);

  withGameOptions(root.command("play"))
    .description("play in the terminal")
    .addOption(new Option("--vs <opponent>", "a bot, or two players").choices(OPPONENTS).default("captain"))
    .action(({ vs, ...options }: GameOptions & { vs: Opponent }) =>
      playInTerminal({ type: "play", opponent: vs }, options),
    );

  withGameOptions(root.command("watch"))
    .description("watch two bots play in the terminal")
    .addArgument(new Argument("[bots...]", "two bots, or none").choices(BOT_NAMES))
    .action(([first, second, ...extra]: readonly BotName[], options: GameOptions) => {
      if (first && (!second || extra.length > 0)) root.error("error: name two bots, or none");
      return playInTerminal(
        first && second ? { type: "watch", bots: [first, second] } : { type: "watch" },
        options,
      );
    });

  root
    .command("assist")
    .description("a bot fires at a fleet that you keep to yourself")
    .addOption(new Option("--bot <bot>", "who fires").choices(BOT_NAMES).default("admiral"))
    .addOption(ruleOption("spacing").default(CLASSIC.spacing))
    .addOption(seedOption())
    .action(assist);

  root
    .command("odds")
    .description("exact odds for a position")
    .argument("[shots...]", "in order, like E5=miss F6=hit G6=destroyer", addShots, [])
    .option("--json", "print the counts as JSON")
    .addOption(ruleOption("spacing").default(CLASSIC.spacing))
    .action(printOdds);

  return root.allowExcessArguments().action(({ port, host }: { port: number; host: string }) => {
    if (root.args[0] !== undefined) root.error(`error: unknown command '${root.args[0]}'; try --help`);
    serve(port, host);
  });
}
