import { accept, refuse } from "../engine";
import type { Helper } from "../game";
import type { Reading } from "./words";

const MAX_HELPERS_LENGTH = 1000;

/** One server a line: "stun:host:port", or "turn:host:port user password". */
export function readHelpers(text: string): Reading<readonly Helper[]> {
  if (text.length > MAX_HELPERS_LENGTH)
    return refuse(`The list of servers is limited to ${MAX_HELPERS_LENGTH} characters.`);
  const helpers: Helper[] = [];
  for (const line of text.match(/\S.*/g) ?? []) {
    const [urls = "", username, credential, extra] = line.trim().split(/\s+/);
    if (/^stuns?:./.test(urls) && !username) helpers.push({ urls });
    else if (/^turns?:./.test(urls) && username && credential && !extra)
      helpers.push({ urls, username, credential });
    else
      return refuse(`"${line.slice(0, 40)}" should be like stun:host:3478, or turn:host:3478 user password.`);
  }
  return helpers.length > 0 ? accept(helpers) : refuse("List at least one server.");
}
