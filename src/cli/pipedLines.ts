import { MAX_LINE_LENGTH } from "../platform/input";

/** Windows tools often save scripts as UTF-16, which they mark in the first two bytes. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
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
    decoder ??= new TextDecoder(encodingOf(chunk));
    for (const [i, piece] of decoder
      .decode(chunk, { stream: true })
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
  if (line.trim()) yield line;
}
