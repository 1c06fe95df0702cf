import { createReadStream } from "node:fs";
import type { Command } from "commander";
import { accept, refuse } from "../engine";
import { puzzleRefusalText, whyUnsolvable } from "../modes/puzzle/refusalText";
import {
  dailyPuzzle,
  PUZZLE_LIMITS,
  type Puzzle,
  readPuzzle,
  solutionRows,
  solve,
  writePuzzle,
} from "../modes/puzzle/rules";
import { isDate, localDate } from "../platform/date";
import type { Worded } from "../platform/input";
import { interruptibly } from "./interrupt";
import { reject } from "./options";
import { complain } from "./output";
import { terminalText } from "./words";

/** Stops reading just past the limit, so that an endless stream is refused like any long text. */
async function readText(file: string): Promise<string> {
  const stream = file === "-" ? process.stdin : createReadStream(file);
  let text = "";
  for await (const chunk of stream.setEncoding("utf8")) {
    text += chunk;
    if (text.length > PUZZLE_LIMITS.characters) break;
  }
  return text;
}

async function loadPuzzle(file: string): Promise<Worded<Puzzle>> {
  const { noFile, unreadable } = terminalText.solver;
  return readText(file).then(
    (text) => {
      const puzzle = readPuzzle(text);
      return puzzle.ok ? accept(puzzle.value) : refuse(puzzleRefusalText(puzzle.refusal));
    },
    ({ code, message }: NodeJS.ErrnoException) =>
      refuse(code === "ENOENT" ? noFile(file) : unreadable(file, message)),
  );
}

function printSolutions(puzzle: Puzzle, asJson: boolean): void {
  const { count, isComplete, first } = interruptibly(() => solve(puzzle));
  const grid = first ? solutionRows(puzzle, first) : null;
  if (!isComplete) {
    if (grid && !asJson) console.log(grid.join("\n"));
    complain(terminalText.solver.gaveUp(count));
    process.exitCode = 1;
  } else if (asJson) console.log(JSON.stringify({ solutions: count, grid }));
  else console.log(grid ? [terminalText.solver.solutions(count), ...grid].join("\n") : whyUnsolvable(puzzle));
}

export const readDate = (text: string): string => (isDate(text) ? text : reject(terminalText.solver.badDate));

export function addPuzzleCommands(root: Command): void {
  const { help } = terminalText.solver;
  root
    .command("solve")
    .description(help.solve)
    .argument("<file>", help.file)
    .option("--json", help.json)
    .addHelpText("after", help.format)
    .action(async (file: string, { json = false }: { json?: boolean }, command: Command) => {
      const puzzle = await loadPuzzle(file);
      return puzzle.ok ? printSolutions(puzzle.value, json) : command.error(puzzle.refusal);
    });

  root
    .command("puzzle")
    .description(help.puzzle)
    .option("--date <date>", help.date, readDate)
    .action(({ date = localDate(new Date()) }: { date?: string }) =>
      console.log(writePuzzle(interruptibly(() => dailyPuzzle(date)).puzzle)),
    );
}
