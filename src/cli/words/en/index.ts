import { type FleetRules, MAX_SEED, PRESETS, type Ship, type Square } from "../../../engine";
import { allOf, lastColumn, number, oneOf, percent, withLengths } from "../../../platform/words/en/grammar";
import { arena } from "./arena";
import { solver } from "./solver";

const roughly = new Intl.NumberFormat("en-GB", { maximumSignificantDigits: 2 }).format;

export const terminal = {
  arena,
  solver,
  interrupted: "Interrupted before there was a result.",
  assist: {
    /** The lengths are given because some printed sets have a Destroyer of three squares. */
    help: (rules: FleetRules): string =>
      [
        `Hide this fleet: ${allOf(withLengths(rules.fleet))}.`,
        `The board runs from A1 to ${lastColumn(rules)}${rules.rows}${rules.land.length > 0 ? `, with land at ${allOf(rules.land)}` : ""}.${rules.spacing === "apart" ? " Ships may not touch." : ""}`,
        `Answer each shot with "miss", "hit${rules.reveal === "hit" ? ` ${rules.fleet[0]}` : ""}" or "sunk ${rules.fleet.includes("cruiser") ? "cruiser" : rules.fleet[0]}".`,
        ...(rules.miss === "echo"
          ? [
              'Give each miss its echo, as in "miss 3": the steps, across plus down, to your nearest ship square that is not hit.',
            ]
          : []),
        '"undo" takes an answer back, "board" draws the shots so far, and "ships" lists what is afloat.',
        '"new" starts afresh, and "quit" leaves.',
      ].join("\n"),
    over: "The game is over.",
    notOver: 'This game is not over. To drop it and be forgotten, type "new".',
    fire: (square: Square): string => `Fire ${square}`,
    sunk: (shots: number): string =>
      `Sunk in ${shots} shots. Type "again" to play on, or "new" to be forgotten.`,
  },
  play: {
    handOver: "Press Enter to continue.",
    peeking: "Press Enter to hide your fleet.",
    over: 'Type "debrief" to see how it went, "rematch" to play again, or "quit".',
    sameFleet: '"same fleet" plays again with your ships where they are.',
    abandon: 'Abandon this game? Type "yes" or "no".',
    opponent: (name: string): string => `You are playing the ${name}.`,
    houseRules: (house: readonly string[]): string => `House rules: ${house.join(", ")}.`,
  },
  patrol: {
    command: "sail a patrol in the terminal",
    grade: (last: number): string => `how hard it is, from 1 to ${last} (default: 1)`,
    date: "that day's daily patrol, such as 2027-01-05",
    elsewhere: 'To sail a patrol, quit and run "battleship patrol".',
    notHere: "That is not a command of a patrol.",
  },
  mission: {
    enemy: (name: string, rank: string, fleet: readonly Ship[]): string =>
      `Enemy: ${name} (${rank}), with ${allOf(withLengths(fleet))}.`,
    goal: (goal: string): string => `Goal: ${goal}`,
    star: (star: string): string => `Star: ${star}`,
    progress: (task: string, progress: string): string => `${task} (${progress})`,
    won: 'Type "next" for the next mission, "retry" for more stars, or "quit".',
    lost: 'Type "retry" to try again with the same fleet, or "quit".',
    finale: "The Admiral is beaten, and the campaign is won.",
    choose: 'Type "mission" and a number to play one.',
  },
  odds: {
    heading: (fleets: number): string =>
      `Fleets that agree with these shots: ${number(fleets)}. The chance of a hit, in percent:`,
    sampledHeading: (fleets: number): string =>
      `Fleets that agree with these shots: about ${roughly(fleets)}. The chance of a hit, in percent, from a sample:`,
    likeliest: (square: Square, chance: number, exact: boolean): string =>
      `Likeliest: ${square}, at ${percent(chance, exact)}.`,
    noneFound: "No fleet was found that agrees with these shots.",
    noFleet: "No fleet agrees with these shots.",
  },
  serve: {
    portInUse: (port: number): string => `Port ${port} is already in use. Choose another with --port.`,
    portForbidden: (port: number): string =>
      `You are not allowed to use port ${port}. Choose another with --port.`,
    failed: (host: string, message: string): string => `Can't serve on ${host}: ${message}`,
    address: (url: string): string => `Battleship is at ${url}`,
    stop: "Press Ctrl-C to stop.",
  },
  error: {
    failed: (message: string): string => `error: ${message}`,
    encoding: "the script is not in an encoding that can be read. Save it as UTF-8.",
    output: (message: string): string => `can't write the output (${message})`,
    port: "Use a number from 0 to 65535.",
    seed: `Use a whole number from 0 to ${MAX_SEED}.`,
    shot: (text: string, reason: string): string => `error: can't use the shot '${text}'. ${reason}`,
    range: (last: number): string => `Use a number from 1 to ${last}.`,
    bots: "error: name two bots, or none",
    unknownCommand: (word: string): string => `error: unknown command '${word}'; try --help`,
  },
  help: {
    program: "Classic Battleship. With no command, serves the game for a browser.",
    port: "the port to serve on; 0 takes any free one",
    host: "the address to serve on",
    seed: "fix all chance",
    variant: oneOf(PRESETS),
    board: "columns by rows, like 12x10",
    fleet: "the ships' lengths, like 4,3,2",
    land: "squares of land, like C3,D3, or none",
    prior: "where the Admiral first expects ships: as people hide them, or anywhere alike",
    pace: "how long shots take",
    play: "play in the terminal",
    mission: "a mission of the campaign, which brings its own rules and enemy",
    vs: "a bot, or two players",
    watch: "watch two bots play in the terminal",
    bots: "two bots, each by its name or the path of its module, or none",
    assist: "a bot fires at a fleet that you keep to yourself",
    bot: "who fires",
    odds: "the odds for a position",
    shots: "in order, like E5=miss F6=hit G6=destroyer C5=hit:cruiser; with echoes, C5=miss:3",
    json: "print the counts as JSON",
    lang: "the language to read and type in",
    help: "display help for command",
    version: "output the version number",
  },
  /** The argument parser's own words. */
  usage: {
    headings: { usage: "Usage:", arguments: "Arguments:", options: "Options:", commands: "Commands:" },
    choices: "choices",
    default: "default",
    unknownOption: (flag: string): string => `unknown option '${flag}'`,
    didYouMean: (flags: string): string => `(Did you mean ${flags}?)`,
    valueMissing: (flag: string): string => `option '${flag}' argument missing`,
    badValue: (flag: string, value: string): string => `option '${flag}' argument '${value}' is invalid.`,
    badArgument: (name: string, value: string): string =>
      `command-argument value '${value}' is invalid for argument '${name}'.`,
    allowed: (choices: string): string => `Allowed choices are ${choices}.`,
    conflict: (flag: string, other: string): string =>
      `option '${flag}' cannot be used with option '${other}'`,
    tooMany: (command: string): string => `too many arguments for '${command}'.`,
  },
};
