import { accept, CLASSIC, type Ship, type Variant } from "../engine";
import type { Mode } from "../modes/mode";
import {
  contextsWith,
  furthest,
  type Line,
  type LineReader,
  listOf,
  parseLine,
  type Reader,
  type Reading,
  worded,
} from "../platform/input";
import { readPastedLink } from "./address";
import { t } from "./words";

/** Reads the usual commands, and the verbs and links of these modes. */
export function createReader(modes: readonly Mode[]): LineReader {
  const contexts = contextsWith(modes.map(({ words }) => words));
  const verbs: Readonly<Record<string, Reader>> = Object.assign({}, ...modes.map((mode) => mode.verbs));

  function read(line: string, variant: Variant = CLASSIC, docked?: readonly Ship[]): Reading<Line> {
    const link = readPastedLink(line, modes);
    return link
      ? accept(link)
      : contexts(variant, docked)
          .map((context) => parseLine(line, context, verbs))
          .reduce(furthest);
  }

  return {
    parse(line, board = CLASSIC, docked) {
      const variant = { ...CLASSIC, ...board };
      return worded(read(line, variant, docked), variant);
    },
    looksLikeCommand(line) {
      const reading = read(line);
      return !reading.ok && reading.refusal.reason === "misspeltCommand";
    },
    beginsCommand: (line) =>
      read(line).ok ||
      contexts()
        .flatMap((context) => Object.values(context.verbs).flatMap(listOf))
        .some((verb) => `${verb} `.startsWith(line.toLowerCase())),
  };
}

/** What `help` lists: each thing to type, and what it does. */
export const commandsWith = (modes: readonly Mode[]): readonly (readonly [string, string])[] => [
  ...t.commands,
  ...modes.map(({ words }) => words.command),
];
