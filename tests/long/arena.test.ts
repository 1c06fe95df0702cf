import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { differences, mean, standardError } from "../../src/cli/arena/statistics";
import { decodeReplay, encodeReplay } from "../../src/match/documents/replayCode";
import { run } from "../support/command";

const folder = mkdtempSync(join(tmpdir(), "my bots "));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name, source) {
  const path = join(folder, `${name}.mjs`);
  writeFileSync(path, source);
  return path;
}

const aiming = (name, body) => save(name, `export default { aim(sight) { ${body} } };`);
const arena = (bots, flags) => JSON.parse(run(["arena", ...bots, "--json", ...flags.split(" ")]).stdout);
const replayIn = ({ worst }) => decodeReplay(worst.replay.split("#replay=")[1]).value;

test("the statistics are the textbook's", () => {
  expect(mean([2, 4, 9])).toBe(5);
  expect(standardError([2, 4, 9])).toBeCloseTo(Math.sqrt(13 / 3));
  expect(differences([5, 3], [4, 7])).toEqual([1, -4]);
});

test("the manual's bot gets on the table, ahead of the Cadet", () => {
  const [, source] = /```js\n(.*?)```/s.exec(readFileSync("docs/programming/arena.md", "utf8"));
  const { stdout, stderr } = run(["arena", save("my-bot", source), "cadet", "--games", "5", "--seed", "1"]);
  expect(stdout).toMatch(/^my-bot +\d\d\.\d\d ± \d+\.\d\d +100\.0% +0$/m);
  expect(stdout).toMatch(/^my-bot − cadet +-\d\d\.\d\d ± /m);
  expect(stdout).toMatch(/^96–100 +█+ \d$/m);
  expect(stdout.match(/http:\S+#replay=/g)).toHaveLength(2);
  expect(stderr).toContain("10 of 10");
});

test("results don't depend on the cores, whatever a bot keeps, prints or spoils", () => {
  save("kept", "export const kept = { moves: 0 };");
  const untidy = save(
    "untidy",
    `import { kept } from "./kept.mjs";
    let moves = 0;
    export default { name: "captain", async aim({ shots, unexplored, rules }) {
      if (moves++ !== shots.length) throw new Error("not afresh");
      if (moves === 1) console.log("hello");
      shots.length = rules.fleet.length = 0;
      return unexplored[(kept.moves++ + Math.floor(9 * Math.random())) % unexplored.length];
    } };`,
  );
  const [one, three] = [1, 3].map((cores) =>
    arena(["captain", untidy], `--games 32 --seed 4 --board 6x6 --fleet 3,2 --cores ${cores}`),
  );
  expect(three).toEqual(one);
  expect(one.bots).toMatchObject([
    { name: "captain", faults: 0 },
    { name: "captain (2)", faults: 0 },
  ]);
  const [first, second] = one.bots;
  expect(one.pairs[0].meanDifference).toBeCloseTo(first.meanShots - second.meanShots);
  expect(first.winRate + second.winRate).toBeCloseTo(1);
  for (const bot of one.bots) {
    expect(bot.worst.shots).toBe(Math.max(...Object.keys(bot.histogram)));
    expect(replayIn(bot).match.charts.map(({ length }) => length)).toEqual([bot.worst.shots, 0]);
  }
});

describe("faults", () => {
  test("each has its cause and seed, and costs a shot at every square", () => {
    const faults = [
      ["throw new RangeError('lost')", "RangeError: lost (bot0.mjs:1)"],
      ["process.exit(3)", "code 3"],
      ["", "named undefined"],
      ["return 'K1'", "K1, which is off the board"],
      ["return 'C3'", "C3, which is land"],
      ["return 'a1'", "A1 a second time"],
    ];
    const paths = faults.map(([body], i) => aiming(`bot${i}`, body));
    const { bots } = arena(paths, "--games 1 --seed 9 --variant islands");
    expect(bots).toMatchObject(
      faults.map(([, cause]) => ({
        meanShots: 92,
        faultedGames: [{ seed: 9, cause: expect.stringContaining(cause) }],
      })),
    );
    expect(replayIn(bots[5]).match).toMatchObject({
      history: [{ square: "A1" }],
      result: { by: "resignation" },
    });
  });

  test("the other games go on, and the seed repeats the faulty one", () => {
    const moody = aiming(
      "moody",
      "if (sight.shots.length === 0 && sight.random() < 0.4) throw sight.random(); return sight.unexplored[0];",
    );
    const [{ faults, faultedGames }] = arena([moody], "--games 5 --seed 2 --variant quick").bots;
    expect(faults).toBeLessThan(5);
    const last = faultedGames.at(-1);
    expect(last.seed).not.toBe(2);
    expect(arena([moody], `--games 1 --seed ${last.seed} --variant quick`).bots[0].faultedGames).toEqual([
      last,
    ]);
  });

  test("a bot that always hangs is not waited for in every game", () => {
    const stuck = aiming("stuck", "if (sight.random() < 0.5) return new Promise(() => {}); for (;;);");
    const [bot] = arena([stuck], "--games 500 --seed 1 --timeout 0.05").bots;
    expect(bot).toMatchObject({ meanShots: 100, faults: 500 });
    expect(bot.faultedGames.filter(({ reason }) => reason === "hung")).toHaveLength(5);
  });

  test.each([
    ["no file", () => "admirall", "neither a file"],
    ["bad syntax", () => save("broken", "export default {"), "SyntaxError"],
    ["no aim", () => save("aimless", "export const aim = () => 'A1';"), "no aim function"],
  ])("%s is a usage error", (_, bot, cause) => {
    expect(run(["arena", bot()])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  });
});

test("watch plays users' bots, salvos and all, and goes on after a fault", () => {
  const hiding = (name, second) =>
    save(
      name,
      `export default { aim: ({ unexplored }) => unexplored[0], hide: () => ({
        cruiser: { from: "A1", direction: "across" }, destroyer: { from: "${second}", direction: "across" } }) };`,
    );
  const flags = "--board 6x6 --fleet 3,2 --turn salvo --seed 1".split(" ");
  const { stdout, status } = run(["watch", hiding("tidy", "A2"), hiding("clumsy", "B1"), ...flags]);
  expect(stdout).toMatch(/^Fault by clumsy, with seed 1: It hid no legal fleet\. .*overlap/m);
  expect(stdout).toMatch(/^tidy fires at A1.*\ntidy fires at B1/m);
  expect(stdout).toMatch(/(tidy|clumsy) wins|draw/i);
  expect(status).toBe(0);
});

test("a link that the arena once printed still opens", () => {
  const code = readFileSync("tests/data/stored/replay-arena-v2.txt", "utf8").trim();
  const game = decodeReplay(code).value;
  expect(game.match).toMatchObject({ rules: { oneSided: true }, result: { winner: 0, by: "sinking" } });
  expect(encodeReplay(game)).toBe(code);
});
