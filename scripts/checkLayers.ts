import { readdirSync, readFileSync } from "node:fs";
import { forbiddenImports } from "./layers.ts";

for (const name of readdirSync("src", { recursive: true, encoding: "utf8" }).filter((each) =>
  /\.tsx?$/.test(each),
)) {
  const path = `src/${name.replaceAll("\\", "/")}`;
  for (const specifier of forbiddenImports(path, readFileSync(path, "utf8"))) {
    console.error(`${path} may not import "${specifier}": see scripts/layers.ts.`);
    process.exitCode = 1;
  }
}
