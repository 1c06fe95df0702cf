#!/usr/bin/env node
import { isMainThread } from "node:worker_threads";
import { CommanderError } from "commander";
import { setLanguage } from "../platform/words/catalogue";
import { work } from "./arena/worker";
import { languageIn } from "./language";
import { complain } from "./output";
import { program } from "./program";
import { terminalText } from "./words";

const FAILURE = 1;
const USAGE_ERROR = 2;

function fail(message: string): never {
  complain(terminalText.error.failed(message));
  process.exit(FAILURE);
}

async function runCommand(): Promise<void> {
  process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
    // A reader that has gone away, as with `| head`, is a normal way to finish.
    if (code === "EPIPE") process.exit(0);
    fail(terminalText.error.output(message));
  });
  // With nowhere left to complain, the exit status still tells.
  process.stderr.on("error", () => undefined);
  process.on("uncaughtException", ({ message }) => fail(message));
  process.on("SIGINT", () => process.exit(0));

  const language = languageIn(process.argv.slice(2));
  await setLanguage(language);

  try {
    await program(language).parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : USAGE_ERROR;
  }
}

if (isMainThread) await runCommand();
else work();
