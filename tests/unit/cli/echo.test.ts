import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../support/command";

test("odds counts the fleets that give these echoes", () => {
  const { stdout } = run(
    "odds --json --board 7x7 --fleet 4,3,2 --miss echo E4=miss:3 E1=hit D3=miss:2".split(" "),
  );
  expect(JSON.parse(stdout)).toMatchObject({ fleets: 3362, exact: true });
});

test.each([
  ["C5=miss:3", "only with --miss echo"],
  ["--miss echo C5=miss:0", "from 1 to 18"],
  ["--miss echo C5=miss:-3", "from 1 to 18"],
  ["--miss echo --board 7x7 C5=miss:13", "from 1 to 12"],
  ["--miss echo C5=hit:3", "Only a miss has an echo"],
])("odds %s is a usage error", (args, why) => {
  expect(run(["odds", ...args.split(" ")])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(why),
  });
});

test.each([
  ["en", "miss", "miss, echo 3", "What is the echo?"],
  ["ru", "мимо", "мимо, эхо три", "Какое эхо?"],
  ["de", "Wasser", "Wasser, Echo drei", "Wie lautet das Echo?"],
  ["es", "agua", "agua, eco tres", "¿Cuál es el eco?"],
])("assist in %s asks for an echo that is left out", (lang, miss, whole, question) => {
  const lines = (input) =>
    run(["assist", "--miss", "echo", "--bot", "cadet", "--seed", "1", "--lang", lang], input)
      .stdout.trim()
      .split("\n");
  const [first, next] = lines(`${whole}\n`);
  expect(lines(`${miss}\n${whole.split(", ")[1]}\n`)).toEqual([
    first,
    expect.stringContaining(question),
    first,
    next,
  ]);
});

test("in the arena, a bot's module is told the rule and every echo", () => {
  const path = join(mkdtempSync(join(tmpdir(), "echo-")), "bot.mjs");
  const isTold =
    'rules.miss === "echo" && shots.every(({ answer }) => answer.kind !== "miss" || answer.echo > 0)';
  writeFileSync(
    path,
    `export default { aim: ({ rules, shots, unexplored }) => (${isTold} ? unexplored[0] : "") };`,
  );
  const { stdout } = run(["arena", path, ..."--games 2 --seed 1 --cores 1 --json --miss echo".split(" ")]);
  expect(JSON.parse(stdout).bots[0].faults).toBe(0);
});
