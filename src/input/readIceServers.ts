import { accept, refuse } from "../engine";
import type { Helper } from "../game";
import type { Reading } from "./refusal";

const MAX_HELPERS_LENGTH = 1000;

/** One server a line: "stun:host:port", or "turn:host:port user password". */
export function readHelpers(text: string): Reading<readonly Helper[]> {
  if (text.length > MAX_HELPERS_LENGTH)
    return refuse({ reason: "serversTooLong", limit: MAX_HELPERS_LENGTH });
  const helpers: Helper[] = [];
  for (const line of text.match(/\S.*/g) ?? []) {
    const [urls = "", username, credential, extra] = line.trim().split(/\s+/);
    if (/^stuns?:./.test(urls) && !username) helpers.push({ urls });
    else if (/^turns?:./.test(urls) && username && credential && !extra)
      helpers.push({ urls, username, credential });
    else return refuse({ reason: "badServer", line: line.slice(0, 40) });
  }
  return helpers.length > 0 ? accept(helpers) : refuse({ reason: "noServers" });
}
