import { expect, test } from "vitest";
import { run } from "../../support/command";

test("a day's puzzle can be piped to the solver", () => {
  const { stdout } = run(["puzzle", "--date", "2027-01-04"]);
  expect(stdout).toMatch(/^fleet 3,2,2,1,1,1\n(\S{6} \d\n){6}(\d ){5}\d\n$/);
  expect(run(["solve", "-"], stdout).stdout).toMatch(/^1 solution:\n([.#]{6}\n){6}$/);
});

test.each([
  ["fleet 1,1\n... 1\n... 0\n... 1\n1 0 1", { solutions: 2, grid: ["#..", "...", "..#"] }],
  ["fleet 1,1\n.. 1\n.. 1\n1 1", { solutions: 0, grid: null }],
])("--json gives the count and one solution (%#)", (text, answer) => {
  const { stdout, status } = run(["solve", "--json", "-"], text);
  expect([JSON.parse(stdout), status]).toEqual([answer, 0]);
});

test.each([
  [["solve", "-"], 'Line 2: square 2 is "x"'],
  [["solve", "no-such-puzzle.txt"], "There is no file called no-such-puzzle.txt."],
  [["puzzle", "--date", "2027-02-30"], "such as 2027-01-05"],
])("%j is a usage error", (args, reason) => {
  const { stdout, stderr, status } = run(args, "fleet 1\n.x 1\n1 0");
  expect([stdout, stderr, status]).toEqual(["", expect.stringContaining(reason), 2]);
});
