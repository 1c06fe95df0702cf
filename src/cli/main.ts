#!/usr/bin/env node
import { CommanderError } from "commander";
import { program } from "./program";

const USAGE_ERROR = 2;

// A reader that has gone away, as with `| head`, is a normal way to finish.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit(0);
});
process.on("SIGINT", () => process.exit(0));

try {
  await program().parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? 0 : USAGE_ERROR;
}
