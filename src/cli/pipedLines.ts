import { MAX_LINE_LENGTH } from "../platform/input";
import { terminalText } from "./words";

/** Windows tools often save scripts as UTF-16, which they mark in the first two bytes. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

/** With no bytes, checks that the script did not end in the middle of a letter. */
function decoded(decoder: TextDecoder, bytes?: Uint8Array): string {
  try {
    const text = decoder.decode(bytes, { stream: bytes !== undefined });
    // UTF-16 with no mark can pass for UTF-8, but no text holds a zero byte.
    if (!text.includes("\0")) return text;
  } catch {
    // Refused below.
  }
  throw new Error(terminalText.error.encoding);
}

/**
 * The lines of a script, however it was saved, without the blank ones. Unlike readline it holds on to no more
 * than the limit: an overlong line is handed on at once, cut short to be refused, and the rest of it is dropped.
 */
export async function* pipedLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let line = "";
  let isDropping = false;

  for await (const chunk of input) {
    decoder ??= new TextDecoder(encodingOf(chunk), { fatal: true });
    for (const [i, piece] of decoded(decoder, chunk)
      .split(/[\r\n]/)
      .entries()) {
      if (i > 0) {
        if (line.trim()) yield line;
        [line, isDropping] = ["", false];
      }
      if (!isDropping) line += piece;
      if (line.length > MAX_LINE_LENGTH) {
        yield line.slice(0, MAX_LINE_LENGTH + 1);
        [line, isDropping] = ["", true];
      }
    }
  }
  if (decoder) decoded(decoder);
  if (line.trim()) yield line;
}
