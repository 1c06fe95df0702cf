import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { CLI, run } from "../support/command";

const folder = mkdtempSync(join(tmpdir(), "my bots "));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name, source) {
  const path = join(folder, name);
  writeFileSync(path, source);
  return path;
}

const python = (name, source) => ["--command", `python3 "${save(name, source)}"`];
const SMALL = "--board 6x6 --fleet 3,2 --seed 1";

function arena(bots, flags) {
  const { stdout, stderr } = run(["arena", ...bots, "--json", "--timeout", "60", ...flags.split(" ")]);
  return { bots: JSON.parse(stdout).bots, stderr };
}

const childrenIn = (text) => [...text.matchAll(/^child (\d+)/gm)].map(([, pid]) => pid);
/** One that has been killed is a zombie until it is collected. */
const isRunning = (pid) =>
  /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout);

describe("a command", () => {
  test("the manual's Python bot plays, repeats itself, and gains from echoes", () => {
    const [, source] = /```python\n(.*?)```/s.exec(readFileSync("docs/programming/arena.md", "utf8"));
    const bot = python("bot.py", source);
    const flags = "--games 2 --seed 1 --variant islands";
    const [plain] = arena(bot, flags).bots;
    const [first, second] = arena([...bot, ...bot], `${flags} --miss echo --reveal hit --lang de`).bots;
    expect([plain, first, second]).toMatchObject([
      { name: "python3 bot.py", faults: 0 },
      { faults: 0 },
      { name: "python3 bot.py (2)", histogram: first.histogram },
    ]);
    expect(first.meanShots).toBeLessThan(plain.meanShots);
  });

  test("assist is such a bot, and the environment gives it the rules as flags", () => {
    const flags = ["board", "fleet", "land", "spacing", "reveal", "miss", "seed"].map(
      (name) => `--${name} $BATTLESHIP_${name.toUpperCase()}`,
    );
    const { bots } = arena(
      ["--command", `"${process.execPath}" ${CLI} assist --bot captain ${flags.join(" ")}`],
      "--games 1 --seed 3 --board 8x6 --fleet 3,2,2 --land C3 --spacing apart --reveal hit --miss echo",
    );
    expect(bots).toMatchObject([{ faultedGames: [] }]);
  });

  test("each fault has its cause, and shots printed before an exit count", () => {
    const cases = [
      ["exit 3", "code 3"],
      ["kill -KILL $$", "signal SIGKILL"],
      ["echo thinking", '"thinking", which is not a shot'],
      ["echo fire g1", "G1, which is off the board"],
      ["yes A1", "A1 a second time"],
      ["for c in A B C D E F; do for r in 1 2 3 4 5 6; do echo $c$r; done; done"],
    ];
    const { bots } = arena(
      cases.flatMap(([line]) => ["--command", line]),
      `--games 1 ${SMALL}`,
    );
    expect(bots.map(({ faultedGames }) => faultedGames[0]?.cause)).toEqual(
      cases.map(([, cause]) => cause && expect.stringContaining(cause)),
    );
  });

  test("one that stops flushing is told so", () => {
    const source =
      "import sys\nprint('A1', flush=True)\nsys.stdout = open(1, 'w')\nprint('A2')\nsys.stdin.read()";
    const { bots, stderr } = arena(python("quiet.py", source), `--games 1 --timeout 0.1 ${SMALL}`);
    expect(bots[0].faultedGames).toMatchObject([{ reason: "hung", cause: expect.stringContaining("flush") }]);
    expect(stderr).toContain("flush=True");
  });

  test.each([
    ["a Python file", () => [save("other.py", "print('A1')")], /--command "python3 .*other\.py"/],
    ["an unknown command", () => ["--command", "./no-such-bot"], /can't run/],
    ["no bot", () => [], /at least one bot/],
  ])("%s is a usage error", (_, bots, cause) => {
    expect(run(["arena", ...bots()])).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  });
});

describe("memory", () => {
  const holding = (name, start, body) =>
    save(name, `${start}; export default { aim({ unexplored }) { ${body}; return unexplored[0]; } };`);

  test("a bot that passes the limit loses the game, and the others play on", () => {
    const greedy = [
      holding("heap.mjs", "const kept = []", "for (;;) kept.push(new Array(1e5).fill(0.5))"),
      holding("buffer.mjs", "let kept", "kept ??= Buffer.alloc(170e6, 1)"),
      // Only Linux limits a command.
      ...(process.platform === "linux"
        ? python("big.py", "import sys\nprint('A1', flush=True)\nkept = b'x' * 200_000_000\nsys.stdin.read()")
        : []),
    ];
    const [cadet, ...rest] = arena(["cadet", ...greedy], `--games 1 --cores 1 --memory 160 ${SMALL}`).bots;
    expect(cadet.faults).toBe(0);
    for (const { faultedGames } of rest)
      expect(faultedGames).toMatchObject([
        { reason: "outOfMemory", cause: expect.stringContaining("160 MB") },
      ]);
  });

  test("a module is not charged for what its earlier games held", () => {
    const table = holding("table.mjs", "const table = Buffer.alloc(50e6, 1)", "table[0]++");
    expect(arena([table], `--games 4 --memory 200 ${SMALL}`).bots[0].faultedGames).toEqual([]);
  });
});

describe("no process is left behind", () => {
  const parent = (name, body) =>
    save(
      name,
      `import { spawn } from "node:child_process";
      export default { aim({ shots, unexplored }) {
        if (shots.length === 0) console.error("child " + spawn("sleep", ["60"], { detached: process.platform === "linux" }).pid);
        ${body};
      } };`,
    );

  test("after a game, a fault or an exit", () => {
    const start = "sleep 60 & echo child $! >&2";
    const { stderr } = arena(
      [
        parent("parent.mjs", "return unexplored[0]"),
        "--command",
        `${start}; echo A1`,
        "--command",
        `${start}; yes A1`,
      ],
      `--games 2 ${SMALL}`,
    );
    expect(childrenIn(stderr).length).toBeGreaterThanOrEqual(6);
    expect(childrenIn(stderr).filter(isRunning)).toEqual([]);
  });

  test.each([
    ["SIGINT", 130, '{"interrupted":true}\n'],
    ["SIGTERM", 143, ""],
  ])("after %s, which exits with %i", async (signal, status, written) => {
    const output = save(`${signal}.json`, "");
    const args = [CLI, "arena", parent("stuck.mjs", "for (;;)"), "--json", "--timeout", "60"];
    const child = spawn(process.execPath, args, { stdio: ["ignore", openSync(output, "w"), "pipe"] });
    const [said] = await once(child.stderr, "data");
    child.kill(signal);
    expect(await once(child, "exit")).toEqual([status, null]);
    expect(childrenIn(String(said)).map(isRunning)).toEqual([false]);
    expect(readFileSync(output, "utf8")).toBe(written);
  });
});

test("an interrupted solve exits with 130, and its file says why it has no result", async () => {
  const [puzzle, output] = [join(folder, "puzzle"), save("solved.txt", "")];
  spawnSync("mkfifo", [puzzle]);
  const child = spawn(process.execPath, [CLI, "solve", puzzle], {
    stdio: ["ignore", openSync(output, "w"), "ignore"],
  });
  // This returns once the command has opened the other end.
  const input = openSync(puzzle, "w");
  child.kill("SIGINT");
  closeSync(input);
  expect(await once(child, "exit")).toEqual([130, null]);
  expect(readFileSync(output, "utf8")).toBe("Interrupted before there was a result.\n");
});

test("Ctrl-C is noticed in the middle of a computation", async () => {
  const script = `import { exitOnInterrupt, interruptibly } from "./src/cli/interrupt.ts";
    exitOnInterrupt({ name: () => "odds" });
    interruptibly(() => { console.log("busy"); for (;;); });`;
  const child = spawn(process.execPath, ["--import", "tsx", "--input-type", "module", "--eval", script]);
  await once(child.stdout, "data");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
});
