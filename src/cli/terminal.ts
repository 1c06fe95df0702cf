import { clearLine, createInterface, cursorTo } from "node:readline";
import { styleText } from "node:util";
import { atReadersPace, printable, printableInColour } from "./output";
import { pipedLines } from "./pipedLines";

export type Style = Parameters<typeof styleText>[0];

export interface Terminal {
  /** A person is typing and reading. Otherwise there is no colour, prompt, pause or hand-over. */
  readonly isLive: boolean;
  readonly lines: AsyncIterable<string>;
  readonly print: (text: string) => void;
  readonly style: (style: Style, text: string) => string;
  readonly prompt: (label?: string) => void;
  /** Wipes the screen, its scrollback and the history of typed lines. */
  readonly wipe: () => void;
  /** Drops whatever a person has typed and the game has not yet read. */
  readonly dropTypedAhead: () => void;
  readonly close: () => void;
}

const WIPE = "\x1b[2J\x1b[3J\x1b[H";

function pipe(): Terminal {
  const nothing = (): void => undefined;
  return {
    isLive: false,
    lines: atReadersPace(pipedLines(process.stdin), process.stdout),
    print: (text) => process.stdout.write(`${printable(text)}\n`),
    style: (_, text) => text,
    prompt: nothing,
    wipe: nothing,
    dropTypedAhead: nothing,
    close: () => process.stdin.destroy(),
  };
}

function live(): Terminal {
  const { stdin, stdout, env } = process;
  const reader = createInterface({ input: stdin, output: stdout });
  const hasColour = !env.NO_COLOR && env.TERM !== "dumb";
  let history: string[] = [];
  let isPrompting = false;
  let isClosed = false;
  let [entered, dropped] = [0, 0];

  reader.on("history", (lines) => {
    history = lines;
  });
  reader.on("line", () => {
    entered += 1;
    isPrompting = false;
  });
  reader.on("close", () => {
    if (isPrompting) stdout.write("\n");
    [isPrompting, isClosed] = [false, true];
  });
  reader.on("SIGINT", () => {
    reader.close();
    process.exit(0);
  });

  async function* lines(all: AsyncIterable<string>): AsyncGenerator<string> {
    let count = 0;
    for await (const line of all) if (++count > dropped) yield line;
  }

  return {
    isLive: true,
    lines: lines(reader),
    dropTypedAhead() {
      dropped = entered;
      if (reader.line) reader.write(null, { ctrl: true, name: "u" });
    },
    print(text) {
      // News goes above the prompt, and what is being typed stays.
      clearLine(stdout, 0);
      cursorTo(stdout, 0);
      stdout.write(`${printableInColour(text)}\n`);
      if (isPrompting) reader.prompt(true);
    },
    style: (style, text) => (hasColour ? styleText(style, text, { validateStream: false }) : text),
    prompt(label = "") {
      reader.setPrompt(`${label}> `);
      isPrompting = !isClosed;
      if (isPrompting) reader.prompt(true);
    },
    wipe() {
      history.length = 0;
      stdout.write(WIPE);
    },
    close: () => reader.close(),
  };
}

export const openTerminal = (): Terminal => (process.stdin.isTTY && process.stdout.isTTY ? live() : pipe());
