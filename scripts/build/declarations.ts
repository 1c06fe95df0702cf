import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import type { Plugin } from "vite";

const TSC = "node_modules/typescript/bin/tsc";
const RELATIVE_IMPORT = /(?<=from "|import\(")\.[^"]*/g;

/** The declarations in `folder` that `entry` leads to, with each import spelt out in full, as Node's resolution needs. */
function reachedFrom(entry: string, folder: string): ReadonlyMap<string, string> {
  const texts = new Map<string, string>();
  const modules = new Set([entry]);
  for (const module of modules) {
    const spellOut = (specifier: string): string => {
      const target = posix.join(posix.dirname(module), specifier);
      const index = existsSync(join(folder, `${target}.d.ts`)) ? "" : "/index";
      modules.add(target + index);
      return `${specifier}${index}.js`;
    };
    texts.set(
      module,
      readFileSync(join(folder, `${module}.d.ts`), "utf8").replace(RELATIVE_IMPORT, spellOut),
    );
  }
  return texts;
}

/** Writes the library's types to `types/`. */
export const declarations: Plugin = {
  name: "declarations",
  generateBundle() {
    const folder = mkdtempSync(join(tmpdir(), "battleship-types-"));
    try {
      execFileSync(process.execPath, [TSC, "--project", "tsconfig.library.json", "--outDir", folder], {
        stdio: "inherit",
      });
      for (const [module, source] of reachedFrom("library", folder))
        this.emitFile({ type: "asset", fileName: `types/${module}.d.ts`, source });
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
};
