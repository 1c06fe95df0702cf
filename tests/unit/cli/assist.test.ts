import { expect, test } from "vitest";
import { run } from "../../support/command";

test("assist answers help, board and ships, and then asks for the same shot", () => {
  const { stdout } = run(["assist", "--seed", "1"], "hit destroyer, not sunk\nhelp\nboard\nships\n");
  const [first, second, ...repeats] = stdout.match(/^Fire \w+$/gm);
  expect([stdout.split("\n")[0], ...repeats]).toEqual([first, second, second, second]);
  expect(stdout).toContain("Carrier (5), Battleship (4), Cruiser (3), Submarine (3) and Destroyer (2).");
  expect(stdout).toMatch(new RegExp(`^ ?${first.slice(6)}( \\.){${first.charCodeAt(5) - 65}} X`, "m"));
  expect(stdout).toContain("5 afloat\nCarrier (5)\n");
});
