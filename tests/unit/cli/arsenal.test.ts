import { expect, test } from "vitest";
import { CLASSIC, squaresOn } from "../../../src/engine";
import { run } from "../../support/command";

test("a piped game with the arsenal is played to its end", () => {
  const weapons = { 10: "ping E8", 30: "air strike on C9", 50: "torpedo J from the bottom" };
  const moves = squaresOn(CLASSIC).flatMap((square, i) => [weapons[i] ?? [], square].flat());
  const { stdout, status } = run(
    ["play", "--arms", "arsenal", "--vs", "cadet", "--seed", "3"],
    ["random", "ready", ...moves].join("\n"),
  );
  expect(status).toBe(0);
  expect(stdout).toContain("House rules: Arsenal.");
  expect(stdout).toMatch(/^You ping E8: \d ship squares?\.$/m);
  expect(stdout).toContain("You call an air strike on C9.\nYou fire at B8:");
  expect(stdout).toContain("You launch a torpedo along column J from the bottom.\nYou fire at J10:");
  expect(stdout).toMatch(/^(You win|Cadet wins|Draw)\./m);
});

test("the arsenal beside another turn is a usage error", () => {
  const { stderr, status } = run(["watch", "--arms", "arsenal", "--turn", "salvo"]);
  expect([stderr, status]).toEqual([expect.stringContaining("fire until you miss"), 2]);
});
