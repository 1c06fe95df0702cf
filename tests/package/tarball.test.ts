import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { run, serving } from "../support/command";

test("installed from its tarball, outside the checkout, the package serves and plays", async () => {
  const home = mkdtempSync(join(tmpdir(), "battleship-package-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const npm = (...args) => execFileSync("npm", args, { encoding: "utf8" });
  const [{ filename, files }] = JSON.parse(npm("pack", "--json", "--pack-destination", home));
  npm("install", "--prefix", home, "--offline", join(home, filename));

  expect(files.map(({ path }) => path).filter((path) => !path.startsWith("dist/"))).toEqual([
    "README.md",
    "package.json",
  ]);
  expect(readdirSync(join(home, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([
    "battleship",
  ]);
  expect(readFileSync(join(home, "node_modules/battleship/dist/web/licences/bundled.md"), "utf8")).toContain(
    "phaser",
  );

  const command = join(home, "node_modules/.bin/battleship");
  expect(run(["play"], "random\nready\nFire C5\n", command).stdout).toContain("You fire at C5");
  await serving(
    async (url) => expect(await (await fetch(url)).text()).toContain("<title>Battleship"),
    command,
  );
});
