import { expect, test } from "vitest";
import { bots, oddsOf, startMatch } from "../../../src/library";

const rules = { columns: 7, rows: 7, fleet: [4, 3, 2], miss: "echo" };
const oddsAfter = (answer, given = rules) => oddsOf({ rules: given, shots: [{ square: "E4", answer }] });

test("a match gives every miss its echo, and a bot's sight has them", () => {
  let match = startMatch({ rules, seed: 1 });
  while (match.history.length < 12) match = match.fire(bots.cadet.aim(match.sight()));
  const misses = match.sight().shots.filter(({ answer }) => answer.kind === "miss");
  expect(new Set(misses.map(({ answer }) => answer.echo >= 1))).toEqual(new Set([true]));
});

test("the odds heed an echo, and take a miss without one as plain", () => {
  expect(oddsAfter({ kind: "miss", echo: 3 }).chances.E2).toBe(0);
  expect(oddsAfter({ kind: "miss" })).toEqual(oddsAfter({ kind: "miss" }, { ...rules, miss: "plain" }));
});

test.each([
  [{ kind: "miss", echo: 3 }, "plain", 'needs the rule miss: "echo"'],
  [{ kind: "hit", echo: 3 }, "echo", "only a miss"],
  ...[0, 13, 1.5, "3"].map((echo) => [{ kind: "miss", echo }, "echo", "from 1 to 12"]),
])("%j is refused under %s", (answer, miss, why) =>
  expect(() => oddsAfter(answer, { ...rules, miss })).toThrow(why),
);
