import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { publint } from "publint";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { run, serving } from "../support/command";
import { EXAMPLES } from "./examples";

const home = mkdtempSync(join(tmpdir(), "battleship-package-"));
afterAll(() => rmSync(home, { recursive: true }));

let project: string;
let fromGit: string;
let packed: string[];

const outputOf = (cwd, command, ...args) =>
  promisify(execFile)(command, args, { cwd }).then(
    ({ stdout }) => stdout,
    ({ message, stdout }) => Promise.reject(new Error(`${message}\n${stdout}`)),
  );

/** A programmer's project, outside the checkout, with the docs' examples as its files. */
async function projectWith(name, source) {
  const folder = join(home, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  for (const [i, { code }] of EXAMPLES.entries()) writeFileSync(join(folder, `example${i}.js`), code);
  await outputOf(folder, "npm", "install", "--prefer-offline", "--no-audit", source);
  return folder;
}

const installedIn = (folder) => readdirSync(join(folder, "node_modules")).filter((name) => name[0] !== ".");
const playWith = (command) => run(["play"], "random\nready\nFire C5\n", command).stdout;

async function tarball() {
  const [{ filename, files }] = JSON.parse(
    await outputOf(".", "npm", "pack", "--json", "--pack-destination", home),
  );
  packed = files.map(({ path }) => path);
  return join(home, filename);
}

/** A repository of the files as they are now, committed or not. */
async function gitUrl() {
  const repository = join(home, "repository");
  const filter = (path) => !/^(\.git|node_modules|dist|test-results)$/.test(path);
  cpSync(".", repository, { recursive: true, filter });
  const git = (...args) => outputOf(repository, "git", "-c", "user.name=test", "-c", "user.email=", ...args);
  await git("init");
  await git("add", ".");
  await git("commit", "--no-gpg-sign", "--message", "Snapshot");
  return `git+${pathToFileURL(repository)}`;
}

// Each install builds the game, so they run side by side.
beforeAll(async () => {
  [fromGit, project] = await Promise.all([
    gitUrl().then((url) => projectWith("git", url)),
    tarball().then((file) => projectWith("tarball", file)),
  ]);
}, 300_000);

describe("installed from its tarball", () => {
  const read = (path) => readFileSync(join(project, "node_modules/battleship", path), "utf8");

  test("it brings its build and its licences, and no other package", () => {
    expect(packed.filter((path) => !path.startsWith("dist/")).sort()).toEqual([
      "LICENSE",
      "README.md",
      "docs/library.md",
      "package.json",
    ]);
    expect(installedIn(project)).toEqual(["battleship"]);
    expect(read("dist/web/licences/bundled.md")).toContain("phaser");
  });

  test("the command serves and plays", async () => {
    const command = join(project, "node_modules/.bin/battleship");
    expect(playWith(command)).toContain("You fire at C5");
    await serving(
      async (url) => expect(await (await fetch(url)).text()).toContain("<title>Battleship"),
      command,
    );
  });

  test("publint has nothing to say", async () => {
    const pkgDir = join(project, "node_modules/battleship");
    expect((await publint({ pkgDir, pack: false, strict: true })).messages).toEqual([]);
  });

  test("the library is one module, made of the engine, odds, bots and puzzle alone", async () => {
    expect(packed.filter((path) => /^dist\/library\/.*\.js$/.test(path))).toEqual(["dist/library/index.js"]);
    const code = read("dist/library/index.js");
    const [{ output }] = await build({ mode: "library", logLevel: "warn", build: { write: false } });
    const parts = new Set(
      output[0].moduleIds.map(
        (id) =>
          relative(".", id)
            .replaceAll("\\", "/")
            .match(/^src\/(modes\/\w+|platform)\/\w+|^[^/]*\/[^/.]*/)[0],
      ),
    );
    expect([...parts].sort()).toEqual([
      "src/bots",
      "src/engine",
      "src/library",
      "src/modes/puzzle/rules",
      "src/odds",
      "src/platform/date",
    ]);
    expect(code).not.toMatch(/^import\b|\bimport\(|\b(window|document|process)\.\w|new Worker/m);
  });

  test.each(EXAMPLES.map((example, i) => ({ ...example, i })))(
    "Node prints what the docs say under $title",
    async ({ i, prints }) => {
      expect(prints).not.toBe("");
      expect(await outputOf(project, process.execPath, `example${i}.js`)).toBe(prints);
    },
  );

  test("Vite bundles the examples for a browser, and they print the same", async () => {
    const imports = EXAMPLES.map((_, i) => `import "./example${i}.js";`).join("");
    writeFileSync(join(project, "index.html"), `<script type="module">${imports}</script>`);
    const { output } = await build({
      root: project,
      configFile: false,
      logLevel: "warn",
      build: { modulePreload: false },
    });
    expect(await outputOf(project, process.execPath, join("dist", output[0].fileName))).toBe(
      EXAMPLES.map(({ prints }) => prints).join(""),
    );
  });

  test.each([
    ["nodenext", "nodenext"],
    ["bundler", "esnext"],
  ])("a strict program type-checks under %s resolution", async (moduleResolution, module) => {
    cpSync("tests/package/consumer.ts", join(project, "consumer.ts"));
    writeFileSync(
      join(project, "console.d.ts"),
      "declare const console: { log(...values: unknown[]): void };",
    );
    const compilerOptions = {
      module,
      moduleResolution,
      lib: ["es2022"],
      types: [],
      strict: true,
      noEmit: true,
    };
    writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, include: ["*.ts"] }));
    expect(await outputOf(project, process.execPath, resolve("node_modules/typescript/bin/tsc"))).toBe("");
  });
});

test("installed from a git URL, it builds itself, plays and can be imported", async () => {
  expect(installedIn(fromGit)).toEqual(["battleship"]);
  expect(playWith(join(fromGit, "node_modules/.bin/battleship"))).toContain("You fire at C5");
  expect(await outputOf(fromGit, process.execPath, "example0.js")).toBe(EXAMPLES[0].prints);
  expect(readdirSync(join(fromGit, "node_modules/battleship/dist/library/types"))).toContain("library.d.ts");
});
