import { once } from "node:events";
import type { Writable } from "node:stream";

const MAX_COMPLAINT_LENGTH = 300;

/** What a terminal would obey rather than show: every control but the line feed, and the marks that reorder text. */
const CONTROLS = /(?!\n)[\p{Cc}\p{Bidi_Control}]/gu;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with the escape character.
const COLOUR_CODE = /(\x1b\[\d+m)/;

export const printable = (text: string): string => text.replace(CONTROLS, "\uFFFD");

/** For a live terminal, where readline takes escapes for keys, so any colour code is our own. */
export const printableInColour = (text: string): string =>
  text
    .split(COLOUR_CODE)
    .map((piece) => (COLOUR_CODE.test(piece) ? piece : printable(piece)))
    .join("");

/** Writes one line to standard error, whatever the text quotes. */
export function complain(text: string): void {
  process.stderr.write(`${printable(text.trim().replace(/\s+/g, " ").slice(0, MAX_COMPLAINT_LENGTH))}\n`);
}

/** Holds each line back until the earlier replies have been read, or they would pile up in memory. */
export async function* atReadersPace(lines: AsyncIterable<string>, output: Writable): AsyncGenerator<string> {
  for await (const line of lines) {
    if (output.writableNeedDrain) await once(output, "drain");
    yield line;
  }
}
