import type { Helper } from "../game";
import { type Candidate, type Contact, MAX_CANDIDATES } from "./codes";
import type { Wire } from "./connection";

/** One end of a connection that is being made. */
export interface Endpoint {
  readonly contact: Contact;
  /** For the inviter: takes the other end's details. */
  readonly complete: (theirs: Contact) => Promise<void>;
  readonly hangUp: () => void;
}

/** Opens our end: an invite, or with `theirs`, a reply to one. */
export type Dialler = (
  helpers: readonly Helper[],
  theirs: Contact | undefined,
  onOpen: (wire: Wire) => void,
) => Promise<Endpoint>;

/** Gathering may never finish by itself, as when a server doesn't answer. */
const GATHERING_MS = { local: 2000, helped: 6000 };
const REDIAL_MS = 4000;

function contactIn(sdp: string): Contact {
  const field = (name: string): string => new RegExp(`^a=${name}(\\S+)`, "m").exec(sdp)?.[1] ?? "";
  const found = [...sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ (\w+)/gim)];
  // A machine can have many local addresses; they must not crowd out the ones that work from afar.
  const afar = found.filter((match) => match[3] !== "host").slice(0, MAX_CANDIDATES - 2);
  const near = found.filter((match) => match[3] === "host").slice(0, MAX_CANDIDATES - afar.length);
  return {
    user: field("ice-ufrag:"),
    password: field("ice-pwd:"),
    fingerprint: field("fingerprint:sha-256 ").replaceAll(":", "").toLowerCase(),
    candidates: [...near, ...afar].map(([, address = "", port]) => ({ address, port: Number(port) })),
  };
}

/** A browser ignores a candidate that it has met, so each attempt numbers them afresh. */
const candidateLines = (candidates: readonly Candidate[], attempt: number): readonly string[] =>
  candidates.map(
    ({ address, port }, i) =>
      `candidate:${attempt * MAX_CANDIDATES + i} 1 udp ${2_000_000_000 - i * 1_000_000} ${address} ${port} typ host`,
  );

function descriptionOf(
  { user, password, fingerprint, candidates }: Contact,
  type: "offer" | "answer",
): RTCSessionDescriptionInit {
  const lines = [
    ...["v=0", "o=- 1 1 IN IP4 0.0.0.0", "s=-", "t=0 0", "a=group:BUNDLE 0"],
    ...[
      "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
      "c=IN IP4 0.0.0.0",
      "a=mid:0",
      "a=sctp-port:5000",
    ],
    `a=setup:${type === "offer" ? "actpass" : "active"}`,
    `a=ice-ufrag:${user}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:sha-256 ${fingerprint.toUpperCase().match(/../g)?.join(":")}`,
    ...candidateLines(candidates, 0).map((line) => `a=${line}`),
  ];
  return { type, sdp: `${lines.join("\r\n")}\r\n` };
}

function wireOver(peer: RTCPeerConnection, channel: RTCDataChannel): Wire {
  // Says goodbye on a reload, so that the other side need not wait for silence.
  const close = (): void => {
    removeEventListener("pagehide", close);
    peer.close();
  };
  addEventListener("pagehide", close);
  return {
    send: (text) => (channel.readyState === "open" ? channel.send(text) : undefined),
    close,
    listen(onText, onClose) {
      channel.addEventListener("message", ({ data }) => onText(data));
      channel.addEventListener("close", onClose);
      peer.addEventListener("connectionstatechange", () => peer.connectionState === "failed" && onClose());
    },
  };
}

/**
 * A browser gives up on an address after 15 s, and a reply can take minutes to be pasted. Our router lets the
 * inviter in only while we are still calling them.
 */
function keepCalling(peer: RTCPeerConnection, channel: RTCDataChannel, { candidates }: Contact): void {
  let attempt = 0;
  const timer = setInterval(() => {
    if (channel.readyState !== "connecting") return clearInterval(timer);
    for (const candidate of candidateLines(candidates, ++attempt))
      peer.addIceCandidate({ candidate, sdpMid: "0" }).catch(() => clearInterval(timer));
  }, REDIAL_MS);
}

export const dial: Dialler = async (helpers, theirs, onOpen) => {
  const peer = new RTCPeerConnection({ iceServers: [...helpers] });
  const channel = peer.createDataChannel("battleship", { negotiated: true, id: 0 });
  channel.addEventListener("open", () => onOpen(wireOver(peer, channel)));
  const gathered = new Promise((resolve) => {
    peer.addEventListener("icecandidate", ({ candidate }) => candidate ?? resolve(undefined));
    setTimeout(resolve, helpers.length > 0 ? GATHERING_MS.helped : GATHERING_MS.local);
  });
  if (theirs) await peer.setRemoteDescription(descriptionOf(theirs, "offer"));
  await peer.setLocalDescription();
  if (theirs) keepCalling(peer, channel, theirs);
  await gathered;
  return {
    contact: contactIn(peer.localDescription?.sdp ?? ""),
    complete: (reply) => peer.setRemoteDescription(descriptionOf(reply, "answer")),
    hangUp: () => peer.close(),
  };
};
