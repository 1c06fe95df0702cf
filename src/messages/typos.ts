import { parse } from "../input";
import { VOCABULARY } from "./en/vocabulary";

/** Whether a line is one slip of the finger away from a command. */
export function looksLikeCommand(line: string): boolean {
  const read = parse(line, VOCABULARY);
  return !read.ok && read.refusal.reason === "misspeltCommand";
}
