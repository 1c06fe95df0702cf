import { type Candidate, type Contact, MAX_CANDIDATES } from "../inviteCode";

export function contactIn(sdp: string): Contact {
  const field = (name: string): string => new RegExp(`^a=${name}(\\S+)`, "m").exec(sdp)?.[1] ?? "";
  const found = [...sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ (\w+)/gim)];
  // A machine can have many local addresses; they must not crowd out the ones that work from afar.
  const relayed = found.filter((match) => match[3] === "relay");
  const reflected = found.filter((match) => match[3] !== "host" && match[3] !== "relay");
  // A relay's address is found last, and may be the only one that works, so the two kinds take turns.
  const afar = found
    .flatMap((_, i) => [relayed[i], reflected[i]])
    .filter((match) => match !== undefined)
    .slice(0, MAX_CANDIDATES - 2);
  const near = found.filter((match) => match[3] === "host").slice(0, MAX_CANDIDATES - afar.length);
  return {
    user: field("ice-ufrag:"),
    password: field("ice-pwd:"),
    fingerprint: field("fingerprint:sha-256 ").replaceAll(":", "").toLowerCase(),
    candidates: [...near, ...afar].map(([, address = "", port]) => ({ address, port: Number(port) })),
  };
}

/** A browser ignores a candidate that it has met, so each attempt numbers them afresh. */
export const candidateLines = (candidates: readonly Candidate[], attempt: number): readonly string[] =>
  candidates.map(
    ({ address, port }, i) =>
      `candidate:${attempt * MAX_CANDIDATES + i} 1 udp ${2_000_000_000 - i * 1_000_000} ${address} ${port} typ host`,
  );

export function descriptionOf(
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
