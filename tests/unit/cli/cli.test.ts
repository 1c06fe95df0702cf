import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { version } from "../../../package.json";
import { createNarrator } from "../../../src/cli/narrator";
import { atReadersPace, printableInColour } from "../../../src/cli/output";
import { CLI, run, serving } from "../../support/command";
import { placing, SPREAD } from "../../support/fixtures";
import { scout } from "../../support/scout";
import { table } from "../../support/table";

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

  test.each([
    ["Windows-1252", Buffer.from("zufällig\nSchüsse\nSchüsse\n", "latin1")],
    ["Windows-1251", Buffer.from([0xee, 0xe3, 0xee, 0xed, 0xfc, 0x0a, 0xe4, 0x37, 0x0a])],
    ["UTF-16 and no mark", Buffer.from(SCRIPT, "utf16le")],
    ["big-endian UTF-16 and no mark", Buffer.from("огонь д7\nогонь д8\n", "utf16le").swap16()],
    ["half a letter at its end", Buffer.from([0xd0])],
  ])("a script with %s gets one message", (_, script) => {
    const { stdout, stderr, status } = play(script);
    expect(stderr).toMatch(/^error: .*Save it as UTF-8\.\n$/);
    expect(stdout).toBe(play("").stdout);
    expect(status).toBe(1);
  });

  test("the German fleet is placed and named in German", () => {
    const script = "Schlachtschiff A1 waagerecht\nA3-D3\nU-Boot A2 quer\nZerstörer J9 senkrecht\nBrett\n";
    const { stdout } = play(script, "--variant", "german", "--lang", "de");
    expect(stdout).toContain("Das U-Boot würde dort das Schlachtschiff berühren.");
    expect(stdout).toContain("Der Zerstörer würde dort über den Rand ragen.");
    expect(stdout).toMatch(/1 S S S S S \..*\n.*\n.*3 K K K K \./);
    expect(stdout).not.toContain("Träger");
    expect(run(["assist", "--variant", "german", "--lang", "de"], "Hilfe\n").stdout).toContain(
      "Schlachtschiff (5), 2 Kreuzer (4), 3 Zerstörer (3) und 4 U-Boote (2)",
    );
  });

  test("an offered shot stays a refusal in a script", () => {
    const { stdout } = play("random\nready\nblast E7\nyes\n");
    expect(stdout).toContain('Did you mean "fire E7"?');
    expect(stdout).not.toContain("You fire");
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
    for (const line of ["random", "ready", "continue", "random", "ready", "peek", "yes", "A1"]) {
      await game.say(line);
      showsShips.push(/^ ?\d+ [^\n]*[ABCSD]( |$)/m.test(screen));
    }
    expect(showsShips).toEqual([true, false, false, true, false, false, true, false]);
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

describe("output", () => {
  const NASTY = "x\x1b]0;y\x07\x9b2J\u202e";
  const CONTROL = /(?!\n)[\p{Cc}\p{Bidi_Control}]/u;

  test.each([[`--${NASTY}`], [NASTY], ["play", "--vs", NASTY], ["watch", NASTY], ["odds", `${NASTY}=hit`]])(
    "a bad argument's control characters are not echoed (%#)",
    (...args) => {
      const { stderr, status } = run(args);
      expect([stderr.split("\n").length, status]).toEqual([2, 2]);
      expect(stderr).not.toMatch(CONTROL);
    },
  );

  test.each(["play", "assist"])("nor are those of a line given to %s", (command) => {
    const { stdout, status } = run([command], `${NASTY}\nplace ${NASTY} A1\nsunk ${NASTY}\n`);
    expect([status, stdout]).toEqual([0, expect.not.stringMatching(CONTROL)]);
  });

  test("a live terminal keeps its colours and no other escape", () => {
    expect(printableInColour("\x1b[31mhit\x1b[39m\n\x1b[2J")).toBe("\x1b[31mhit\x1b[39m\n\uFFFD[2J");
  });

  test.each(["watch", "assist", "odds E5=hit", "--help"])("a failed write by %s is one line", (args) => {
    const readOnly = openSync("package.json", "r");
    const { stderr, status } = spawnSync(process.execPath, [CLI, ...args.split(" ")], {
      stdio: ["ignore", readOnly, "pipe"],
      encoding: "utf8",
    });
    expect([stderr, status]).toEqual([expect.stringMatching(/^error: can't write the output .*\n$/), 1]);
  });

  test("no line is taken while the replies to the last are unread", async () => {
    const output = new PassThrough({ highWaterMark: 4 });
    const taken = [];
    const finished = (async () => {
      for await (const line of atReadersPace(["one", "two", "three"], output)) {
        taken.push(line);
        output.write("a long reply");
      }
    })();
    await nextTurn();
    expect(taken).toEqual(["one"]);
    output.resume();
    await finished;
    expect(taken).toEqual(["one", "two", "three"]);
  });
});

describe("the server", () => {
  const statusOf = ({ hostname, port }, path, headers) =>
    new Promise((resolve, reject) =>
      get({ hostname, port, path, headers }, (response) => resolve(response.resume().statusCode)).on(
        "error",
        reject,
      ),
    );

  test("serves the site on loopback, and nothing outside it", () =>
    serving(async (url) => {
      expect(url.hostname).toBe("127.0.0.1");
      expect(await statusOf(url, "/?play=cadet")).toBe(200);
      for (const path of ["/../cli.js", "/%2e%2e/cli.js", "/..%2f..%2fpackage.json", "/%"]) {
        expect(await statusOf(url, path)).toBe(404);
      }
    }));

  test("a bad request gets an answer, and so does the next", () =>
    serving(async (url) => {
      for (const [path, headers, status] of [
        ["/", { range: "bytes=10-5" }, 416],
        ["/", { range: "bytes=99999999-" }, 416],
        ["/", { range: "bytes=-5" }, 206],
        ["/", { range: "pages" }, 200],
        ["/", { "if-match": '"other"' }, 412],
        ["/assets", {}, 404],
        ["/%00", {}, 404],
        [`/${"x".repeat(5000)}`, {}, 404],
        ["http://[", {}, 400],
        ["/", {}, 200],
      ])
        expect(await statusOf(url, path, headers), JSON.stringify([path, headers])).toBe(status);
    }));

  test("a site that is removed and rebuilt is served as it now is", () => {
    const home = mkdtempSync(join(tmpdir(), "battleship-site-"));
    onTestFinished(() => rmSync(home, { recursive: true }));
    const [cli, site] = [join(home, "cli.mjs"), join(home, "web")];
    cpSync(CLI, cli);
    cpSync("dist/web", site, { recursive: true });
    return serving(async (url) => {
      rmSync(site, { recursive: true });
      expect(await statusOf(url, "/")).toBe(404);
      cpSync("dist/web", site, { recursive: true });
      for (const file of ["index.html", "new.js"]) {
        writeFileSync(join(site, file), "rebuilt");
        expect(await (await fetch(new URL(file, url))).text()).toBe("rebuilt");
      }
    }, cli);
  });

  test("a busy port gets a clear message", () =>
    serving(({ port }) => {
      expect(run(["--port", port])).toMatchObject({
        stderr: expect.stringContaining(`Port ${port} is already in use`),
        status: 1,
      });
    }));
});
