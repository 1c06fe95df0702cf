#!/usr/bin/env node
import { isMainThread } from "node:worker_threads";
import { CommanderError } from "commander";
import { setLanguage } from "../platform/words/catalogue";
import { HOST_ARGUMENT, hostModule } from "./arena/host";
import { work } from "./arena/worker";
import { exitOnInterrupt } from "./interrupt";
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

  const language = languageIn(process.argv.slice(2));
  await setLanguage(language);

  try {
    await program(language)
      .hook("preAction", (_, command) => exitOnInterrupt(command))
      .parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : USAGE_ERROR;
  }
}

if (!isMainThread) work();
else if (process.send && process.argv[2] === HOST_ARGUMENT) hostModule(Number(process.argv[3]));
else await runCommand();
