import { parse } from "../input";
import { t } from "./catalogue";

/** Whether a line is one slip of the finger away from a command. */
export function looksLikeCommand(line: string): boolean {
  const read = parse(line, t.vocabulary);
  return !read.ok && read.refusal.reason === "misspeltCommand";
}
