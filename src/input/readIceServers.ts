import { accept, refuse } from "../engine";
import type { IceServer } from "../game";
import type { Reading } from "./refusal";

const MAX_LIST_LENGTH = 1000;

/** One server a line: "stun:host:port", or "turn:host:port user password". */
export function readIceServers(text: string): Reading<readonly IceServer[]> {
  if (text.length > MAX_LIST_LENGTH) return refuse({ reason: "serversTooLong", limit: MAX_LIST_LENGTH });
  const iceServers: IceServer[] = [];
  for (const line of text.match(/\S.*/g) ?? []) {
    const [urls = "", username, credential, extra] = line.trim().split(/\s+/);
    if (/^stuns?:./.test(urls) && !username) iceServers.push({ urls });
    else if (/^turns?:./.test(urls) && username && credential && !extra)
      iceServers.push({ urls, username, credential });
    else return refuse({ reason: "badServer", line: line.slice(0, 40) });
  }
  return iceServers.length > 0 ? accept(iceServers) : refuse({ reason: "noServers" });
}
