import { readdirSync, readFileSync } from "node:fs";
import { ENGLISH } from "../src/platform/words/catalogue.ts";
import { unusedMessages } from "./unusedMessages.ts";

const files = readdirSync("src", { recursive: true, encoding: "utf8" }).map((name) =>
  name.replaceAll("\\", "/"),
);

/** The shell reads these of every mode's entry, and the line reader its vocabulary. */
const READ_BY_SHELL = "entryText.title entryText.command entryText.vocabulary";

for (const file of files.filter((name) => /\/words\/(index|entry)\.ts$/.test(name))) {
  // The words of a mode are read by no other mode.
  const readers = new RegExp(`^((?!modes/)|${/^modes\/\w+\//.exec(file)?.[0] ?? ""})`);
  const sources = files
    .filter((name) => /\.tsx?$/.test(name) && readers.test(name) && !/\/words\/\w\w\//.test(name))
    .map((name) => readFileSync(`src/${name}`, "utf8"));
  const catalogues: Record<string, { [ENGLISH]: object }> = await import(`../src/${file}`);
  for (const [name, words] of Object.entries(catalogues)) {
    for (const message of unusedMessages(name, words[ENGLISH], [...sources, READ_BY_SHELL])) {
      console.error(`Nothing reads ${message} of src/${file}: use it, or delete it from every language.`);
      process.exitCode = 1;
    }
  }
}
