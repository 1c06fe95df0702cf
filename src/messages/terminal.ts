import { terminal } from "./en/terminal";

/** The part of the catalogue that the browser never loads. */
export const terminalText: typeof terminal = terminal;
