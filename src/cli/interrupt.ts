import { fstatSync, writeSync } from "node:fs";
import { runInNewContext } from "node:vm";
import type { Command } from "commander";
import { terminalText } from "./words";

const INTERRUPTED = 130;

/** These run to a result. For a game or the server, Ctrl-C is an ordinary way to leave. */
const BATCH_COMMANDS = ["arena", "watch", "odds", "solve", "puzzle"];

export function exitOnInterrupt(command: Command): void {
  process.on("SIGINT", () => {
    if (!BATCH_COMMANDS.includes(command.name())) process.exit(0);
    try {
      // The shell has already made the file that the output was sent to, so it is told why it holds no result.
      const { fd } = process.stdout;
      const output = fstatSync(fd);
      if (output.isFile() && output.size === 0)
        writeSync(fd, `${command.opts().json ? '{"interrupted":true}' : terminalText.interrupted}\n`);
    } finally {
      process.exit(INTERRUPTED);
    }
  });
}

/** A signal's listener waits for the event loop, so a long computation would not notice Ctrl-C without this. */
export function interruptibly<Value>(compute: () => Value): Value {
  try {
    return runInNewContext("compute()", { compute }, { breakOnSigint: true, displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_INTERRUPTED") process.emit("SIGINT");
    throw error;
  }
}
