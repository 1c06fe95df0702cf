import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";

const LEGAL = 'e.answerTo(fleet, [], "J10", e.CLASSIC); e.play(match, { kind: "call", squares: ["A1"] });';
const ILLEGAL = [
  'e.answerTo(fleet, [], "Z1", e.CLASSIC);',
  'e.answerTo(fleet, [], "A13", e.CLASSIC);',
  'e.answerTo({ carrier: placement, battleship: placement, cruiser: placement, submarine: placement, destroyer: placement }, [], "A1", e.CLASSIC);',
  'e.place({}, "canoe", placement, e.CLASSIC);',
  'e.place({}, "carrier", { from: "A1", direction: "diagonal" }, e.CLASSIC);',
  'e.play(match, { kind: "answer", answer: { kind: "sunk" } });',
  "e.startMatch(e.CLASSIC, 2);",
  'e.startMatch({ ...e.CLASSIC, turn: "twice" }, 0);',
  "fleet.carrier = placement;",
  "match.moves.pop();",
];

test("illegal input to the engine does not compile", () => {
  const folder = mkdtempSync(join(tmpdir(), "battleship-types-"));
  const preamble = `import * as e  from ${JSON.stringify(resolve("src/engine"))}; declare const fleet: e.Fleet, placement: e.Placement, match: e.Match;`;
  writeFileSync(join(folder, "use.ts"), [preamble + LEGAL, ...ILLEGAL].join("\n"));
  const compilerOptions = { strict: true, noEmit: true, lib: ["ES2023"], module: "Preserve", types: [] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["use.ts"] }));
  const { stdout } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", folder], {
    encoding: "utf8",
  });
  rmSync(folder, { recursive: true });

  const faultyLines = [...stdout.matchAll(/use\.ts\((\d+),/g)].map(([, line]) => Number(line));
  expect(faultyLines).toEqual(ILLEGAL.map((_, i) => i + 2));
});
