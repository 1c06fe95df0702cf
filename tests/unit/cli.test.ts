import { spawn } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { describe, expect, test } from "vitest";
import { version } from "../../package.json";
import { createNarrator } from "../../src/cli/narrator";
import { CLI, run, serving } from "../support/command";
import { placing, SPREAD } from "../support/fixtures";
import { scout } from "../support/scout";
import { table } from "../support/table";

describe("play", () => {
  const play = (input, ...flags) => run(["play", "--seed", "3", ...flags], input);

  test("a piped game says just what the browser says, with no colour or prompt", async () => {
    const lines = [
      ...placing(SPREAD),
      "ready",
      ...scout("captain", 3, SPREAD).draw.map((square) => `Fire ${square}`),
    ];
    const game = table({ seed: 3 });
    await game.say("play captain", ...lines);
    const { stdout, status } = play(lines.join("\n"));
    expect(stdout.trimEnd().split("\n").slice(1)).toEqual(game.log());
    expect([game.log().at(-1).slice(0, 5), status]).toEqual(["Draw.", 0]);
  });

  test("debrief prints the summary once, and the game can still be played again", () => {
    const shots = scout("captain", 3, SPREAD).win;
    const { stdout } = play(
      [...placing(SPREAD), "ready", "debrief", ...shots, "debrief", "rematch"].join("\n"),
    );
    expect(stdout).toContain("The debrief comes once the game is over.");
    expect(stdout.match(/You win\.|You were lucky\.|Lucky: 17 hits|Place your fleet/g)).toEqual([
      "Place your fleet",
      "You win.",
      "You were lucky.",
      "Lucky: 17 hits",
      "Place your fleet",
    ]);
  });

  const SCRIPT = "random\nready\nFire C5\nK1\nDraw Board\n";

  test("Draw Board puts the boards side by side, and a bad line names its cause", () => {
    const { stdout } = play(SCRIPT);
    expect(stdout).toContain("   A B C D E F G H I J      A B C D E F G H I J");
    expect(stdout).toContain("columns run from A to J");
  });

  test.each([
    ["CRLF", SCRIPT.replaceAll("\n", "\r\n")],
    ["a byte-order mark", `\uFEFF${SCRIPT}`],
    ["blank lines", SCRIPT.replaceAll("\n", "\n \n\n")],
    ["no final newline", SCRIPT.trimEnd()],
    ["UTF-16", Buffer.from(`\uFEFF${SCRIPT}`, "utf16le")],
  ])("a script saved with %s plays the same", (_, script) => {
    expect(play(script).stdout).toBe(play(SCRIPT).stdout);
  });

  test("an enormous line is refused once, and the script goes on", () => {
    const { stdout } = play(`${"x".repeat(5_000_000)}\n${SCRIPT}`);
    expect(stdout.match(/too long/g)).toHaveLength(1);
    expect(stdout).toContain("You fire at C5");
  });

  test.each(["", "continue\n"])("two players need no hand-over in a script (%j)", (between) => {
    const { stdout } = play(`random\nready\n${between}random\nready\nA1\nB2\nquit\nC3\n`, "--vs", "two");
    expect(stdout.split("\n").slice(2)).toEqual([
      expect.stringMatching(/^Player 1 fires at A1/),
      expect.stringMatching(/^Player 2 fires at B2/),
      "",
    ]);
  });

  test("at a terminal, the screen is wiped after each placement and each peek", async () => {
    const game = table();
    let screen = "";
    const terminal = {
      isLive: true,
      style: (_, text) => text,
      print: (text) => (screen += `${text}\n`),
      wipe: () => (screen = ""),
    };
    await game.say("play two");
    game.app.onView(createNarrator(terminal).follow);
    const showsShips = [];
    for (const line of ["random", "ready", "continue", "random", "ready", "peek", "A1"]) {
      await game.say(line);
      showsShips.push(/^ ?\d+ [^\n]*[ABCSD]( |$)/m.test(screen));
    }
    expect(showsShips).toEqual([true, false, false, true, false, true, false]);
  });

  test("Ctrl-C exits cleanly", async () => {
    const child = spawn(process.execPath, [CLI, "play"]);
    await once(child.stdout, "data");
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([0, null]);
  });
});

describe("watch", () => {
  test("plays to the end", () => {
    expect(run(["watch", "captain", "cadet", "--seed", "1"]).stdout).toMatch(
      /^Captain fires at[\s\S]*\nCaptain wins\..*\n$/,
    );
  });

  test("a closed pipe exits cleanly", async () => {
    const child = spawn(process.execPath, [CLI, "watch"]);
    const errors = child.stderr.toArray();
    child.stdout.destroy();
    expect([await once(child, "exit"), await errors]).toEqual([[0, null], []]);
  });
});

describe("flags", () => {
  test("--help and --version work", () => {
    expect(run(["--version"])).toMatchObject({ stdout: `${version}\n`, status: 0 });
    expect(run(["play", "--help"])).toMatchObject({ stdout: expect.stringContaining("--vs"), status: 0 });
  });

  test.each([
    ["--prot 1", "--prot"],
    ["--port 99999", "0 to 65535"],
    ["plya", "unknown command"],
    ["play --vs bismarck", "cadet"],
    ["play --seed x", "whole number"],
    ["play --seed", "missing"],
    ["watch cadet", "two bots"],
  ])("%s gets one clear line and status 2", (args, cause) => {
    const { stderr, stdout, status } = run(args.split(" "));
    expect([stderr.split("\n"), stdout, status]).toEqual([[expect.stringContaining(cause), ""], "", 2]);
  });
});

describe("the server", () => {
  const statusOf = ({ hostname, port }, path) =>
    new Promise((resolve) =>
      get({ hostname, port, path }, (response) => resolve(response.resume().statusCode)),
    );

  test("serves the site on loopback, and nothing outside it", () =>
    serving(async (url) => {
      expect(url.hostname).toBe("127.0.0.1");
      expect(await statusOf(url, "/?play=cadet")).toBe(200);
      for (const path of ["/../cli.js", "/%2e%2e/cli.js", "/..%2f..%2fpackage.json", "/%"]) {
        expect(await statusOf(url, path)).toBe(404);
      }
    }));

  test("a busy port gets a clear message", () =>
    serving(({ port }) => {
      expect(run(["--port", port])).toMatchObject({
        stderr: expect.stringContaining(`Port ${port} is already in use`),
        status: 1,
      });
    }));
});
