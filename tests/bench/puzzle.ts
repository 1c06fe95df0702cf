import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { mean } from "../../src/cli/arena/statistics";
import { dailyPuzzle, startingMarks, writePuzzle } from "../../src/modes/puzzle/rules";
import { deduceAll } from "../../src/modes/puzzle/rules/deduce";
import { GRADES } from "../../src/modes/puzzle/rules/reasons";
import { search } from "../../src/modes/puzzle/rules/search";
import { addDays } from "../../src/platform/date";
import { estimate, quantile } from "./statistics";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

function examine(date) {
  const start = performance.now();
  const { puzzle, grade, solution } = dailyPuzzle(date);
  const ms = performance.now() - start;
  // The search starts from the givens alone, so it checks the deductions and doesn't rely on them.
  const { count, isComplete, first } = search(puzzle, startingMarks(puzzle));
  const isUnique = isComplete && count === 1 && first.join() === solution.join();
  const isGraded = GRADES.find((each) => deduceAll(puzzle, each).isSolved) === grade;
  return {
    date,
    ms,
    grade,
    side: puzzle.rows,
    text: writePuzzle(puzzle),
    isSound: isUnique && isGraded,
    givens: puzzle.givens.filter((given) => given !== "unknown").length,
    steps: deduceAll(puzzle, grade).steps.length,
  };
}

/** Two years of daily puzzles, from a Monday: each is checked, and all must match the frozen digest. */
export function puzzle() {
  const { from, days, sha256 } = JSON.parse(
    readFileSync("tests/data/stored/daily-puzzles-v1.json", "utf8"),
  ).digest;
  const all = Array.from({ length: days }, (_, day) => examine(addDays(from, day)));
  const rows = WEEKDAYS.map((name, weekday) => {
    const some = all.filter((_, day) => day % 7 === weekday);
    const times = some.map(({ ms }) => ms);
    const row = {
      side: some[0].side,
      grade: [...new Set(some.map(({ grade }) => grade))].join(),
      givens: mean(some.map(({ givens }) => givens)).toFixed(1),
      deductions: mean(some.map(({ steps }) => steps)).toFixed(0),
      "mean ms": estimate(times, 1),
      "worst ms": quantile(times, 1).toFixed(0),
    };
    return [name, row];
  });
  console.table(Object.fromEntries(rows));

  const texts = all.map(({ text }) => text);
  const unsound = all.filter(({ isSound }) => !isSound).map(({ date }) => date);
  const digest = createHash("sha256").update(texts.join("\n\n")).digest("hex");
  console.log(`${days} days from ${from}: ${new Set(texts).size} different puzzles`);
  console.log(`Without one solution, or misgraded: ${unsound.join(", ") || "none"}`);
  console.log(`Digest ${digest}: ${digest === sha256 ? "unchanged" : "CHANGED"}`);
  if (unsound.length > 0 || digest !== sha256) process.exitCode = 1;
}
