import { accept, refuse } from "../../engine";
import type { Worded } from "../../platform/input";
import type { IceServer } from "./model";
import { t } from "./words";

const MAX_LIST_LENGTH = 1000;

/** One server a line: "stun:host:port", or "turn:host:port user password". */
export function readIceServers(text: string): Worded<readonly IceServer[]> {
  if (text.length > MAX_LIST_LENGTH) return refuse(t.friend.serversTooLong(MAX_LIST_LENGTH));
  const iceServers: IceServer[] = [];
  for (const line of text.match(/\S.*/g) ?? []) {
    const [urls = "", username, credential, extra] = line.trim().split(/\s+/);
    if (/^stuns?:./.test(urls) && !username) iceServers.push({ urls });
    else if (/^turns?:./.test(urls) && username && credential && !extra)
      iceServers.push({ urls, username, credential });
    else return refuse(t.friend.badServer(line.slice(0, 40)));
  }
  return iceServers.length > 0 ? accept(iceServers) : refuse(t.friend.noServers);
}
