import { readdirSync, readFileSync } from "node:fs";
import { english } from "../src/messages/en/index.ts";
import { terminal } from "../src/messages/en/terminal.ts";
import { unusedMessages } from "./unusedMessages.ts";

const IN_A_LANGUAGE = /^messages[\\/].+[\\/]/;

const sources = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((name) => /\.tsx?$/.test(name) && !IN_A_LANGUAGE.test(name))
  .map((name) => readFileSync(`src/${name}`, "utf8"));

for (const message of [
  ...unusedMessages("t", english, sources),
  ...unusedMessages("terminalText", terminal, sources),
]) {
  console.error(`Nothing reads ${message}: use it, or delete it from every language in src/messages.`);
  process.exitCode = 1;
}
