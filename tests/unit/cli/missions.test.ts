import { expect, test } from "vitest";
import { run } from "../../support/command";

test("any mission can be played, with its briefing, goal and stars", () => {
  const { stdout } = run(["play", "--mission", "8"], "random\nready\nships\nresign\ncampaign\nmission 2\n");
  expect(stdout).toMatch(
    /^Mission 8: The Flagship\nTheir Carrier .*\nEnemy: .*\nGoal: Sink their Carrier .*\nStar: .*\nStar: /m,
  );
  expect(stdout).toMatch(/\(round 1 of \d+\)[\s\S]*\(missed\)\nType "retry"/);
  expect(stdout).toContain("... Mission 12: The Admiral");
  expect(stdout).toMatch(/^Mission 2: Fog Bank/m);
});

test.each([
  [["13"], "from 1 to 12"],
  [["3", "--turn", "salvo"], "cannot be used with"],
])("--mission %j is a usage error", (flags, reason) => {
  const { stderr, status } = run(["play", "--mission", ...flags]);
  expect([stderr, status]).toEqual([expect.stringContaining(reason), 2]);
});
