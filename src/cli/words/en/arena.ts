import type { Square } from "../../../engine";
import { number, oneOf } from "../../../platform/words/en/grammar";

const hundredths = new Intl.NumberFormat("en-GB", { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const share = new Intl.NumberFormat("en-GB", { style: "percent", minimumFractionDigits: 1 });

export const arena = {
  hundredths: (value: number): string => hundredths.format(value),
  share: (value: number): string => share.format(value),
  progress: (done: number, total: number): string => `Games played: ${number(done)} of ${number(total)}`,
  heading: (games: number, seed: number): string =>
    `Games for each bot: ${number(games)}. Seed: ${seed}. Fewer shots win, and ± is the standard error.`,
  column: {
    bot: "Bot",
    meanShots: "Mean shots",
    winRate: "Win rate",
    faults: "Faults",
    pair: "On the same fleets",
    difference: "Difference",
    wins: "Won",
    draws: "Drawn",
    losses: "Lost",
    shots: "Shots",
  },
  worstGames: 'Worst games. The links open while "battleship" is serving the game.',
  worst: (name: string, shots: number, seed: number): string => `${name} (shots: ${shots}, seed ${seed})`,
  faults: (name: string): string => `Faults of ${name}:`,
  faultedGame: (seed: number, cause: string): string => `Seed ${seed}: ${cause}`,
  moreFaults: (count: number): string => `And ${number(count)} more, which --json lists.`,
  withdrawn: "It hung in each of its first games, so the rest were not played.",
  faultAdvice: "A fault counts as a shot at every square. To repeat one game, use --games 1 with its --seed.",
  watchFault: (name: string, seed: number, cause: string): string =>
    `Fault by ${name}, with seed ${seed}: ${cause} Chance plays for it from here.`,
  outputCut: "The rest of what this bot prints is left out.",
  fault: {
    threw: (error: string): string => `It threw ${error}.`,
    hung: (seconds: number): string => `It hung: no answer came in ${number(seconds)} s.`,
    flush: "Did it flush its output after each line? In Python, use print(…, flush=True).",
    killed: (signal: string): string => `It was ended by the signal ${signal}.`,
    outOfMemory: (megabytes: number): string => `It used more than ${number(megabytes)} MB of memory.`,
    exited: (code: number): string => `It exited with code ${code}.`,
    noAim: "Its default export has no aim function.",
    notPlayed: "Not played, because it hung in each of its first games.",
    notASquare: (value: string): string => `It named ${value}, which is not a square such as "C5".`,
    notAShot: (value: string): string =>
      `It printed "${value}", which is not a shot such as "Fire C5". Notes belong on standard error.`,
    offBoard: (square: Square): string => `It named ${square}, which is off the board.`,
    land: (square: Square): string => `It named ${square}, which is land.`,
    repeated: (square: Square): string => `It named ${square} a second time.`,
    badFleet: (reason: string): string => `It hid no legal fleet. ${reason}`,
  },
  error: {
    noSuchBot: (given: string, bots: readonly string[]): string =>
      `'${given}' is neither a file nor one of our bots: ${oneOf(bots)}.`,
    notLoaded: (path: string, cause: string): string => `can't load '${path}'. ${cause}`,
    notAModule: (path: string, example: string): string =>
      `'${path}' is not a JavaScript module. For a bot in another language, use: arena --command "${example}"`,
    notStarted: (line: string, cause: string): string => `can't run '${line}'. ${cause}`,
    noBots: "name at least one bot, or give a --command",
    command: (most: number): string => `Give the command that runs the bot, in up to ${most} characters.`,
    tooManyBots: (most: number): string => `name at most ${most} bots`,
    count: (most: number): string => `Use a whole number from 1 to ${most}.`,
    seconds: (most: number): string => `Use a number above 0, up to ${most}.`,
  },
  help: {
    arena: "compare bots, yours or ours, over the same fleets",
    bots: "cadet, lieutenant, captain, admiral, or the path of a module",
    games: "how many fleets each bot fires at",
    cores: "how many cores to use; all, unless given",
    command: "a command that runs a bot in any language; may be repeated",
    timeout: "how long your bot may take over a move",
    memory: "how much memory your bot may use; for a command, checked only on Linux",
    json: "print the results as JSON",
  },
};
