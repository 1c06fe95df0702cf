import type { Contact } from "../inviteCode";
import { candidateLines, contactIn, descriptionOf } from "./sdp";

/** Our end of an ordered, reliable stream of text. */
export interface Wire {
  /** For the inviter: takes the details in the reply. */
  readonly accept: (theirs: Contact) => void;
  readonly send: (text: string) => void;
  readonly close: () => void;
}

export type WireEvent =
  | { readonly type: "gathered"; readonly contact: Contact; readonly isComplete: boolean }
  | { readonly type: "text"; readonly text: unknown }
  /** `rejected`: the browser would not take a contact. `noRoute` repeats while no address answers. */
  | { readonly type: "opened" | "closed" | "rejected" | "noRoute" };

/** Opens our end: for an invite, or with `inviter`, for a reply. Throws if the browser refuses. */
export type Dialler = (
  iceServers: readonly RTCIceServer[],
  inviter: Contact | undefined,
  emit: (event: WireEvent) => void,
) => Wire;

const REDIAL_MS = 4000;

export const dial: Dialler = (iceServers, inviter, emit) => {
  const peer = new RTCPeerConnection({ iceServers: [...iceServers] });
  const channel = peer.createDataChannel("battleship", { negotiated: true, id: 0 });
  const reject = (): void => emit({ type: "rejected" });
  let redialling: ReturnType<typeof setInterval> | undefined;

  /**
   * A browser gives up on an address after 15 s, but the other device may be asleep for minutes, and our router
   * lets it in only while we are still calling it.
   */
  function keepCalling({ candidates }: Contact): void {
    let attempt = 0;
    redialling = setInterval(() => {
      if (peer.connectionState === "connected") return;
      if (peer.connectionState === "failed") emit({ type: "noRoute" });
      for (const candidate of candidateLines(candidates, ++attempt))
        peer.addIceCandidate({ candidate, sdpMid: "0" }).catch(() => emit({ type: "noRoute" }));
    }, REDIAL_MS);
  }

  function close(): void {
    removeEventListener("pagehide", leave);
    clearInterval(redialling);
    peer.close();
  }

  /** Says goodbye on a reload, so that the other side need not wait for silence. */
  function leave(): void {
    close();
    emit({ type: "closed" });
  }

  peer.addEventListener("icecandidate", ({ candidate }) =>
    emit({ type: "gathered", contact: contactIn(peer.localDescription?.sdp ?? ""), isComplete: !candidate }),
  );
  channel.addEventListener("open", () => {
    addEventListener("pagehide", leave);
    emit({ type: "opened" });
  });
  channel.addEventListener("message", ({ data }) => emit({ type: "text", text: data }));
  channel.addEventListener("close", () => emit({ type: "closed" }));

  async function start(): Promise<void> {
    if (inviter) {
      keepCalling(inviter);
      await peer.setRemoteDescription(descriptionOf(inviter, "offer"));
    }
    await peer.setLocalDescription();
    const dtls = peer.sctp?.transport;
    dtls?.addEventListener("statechange", () => dtls.state === "failed" && emit({ type: "closed" }));
  }
  start().catch(reject);

  return {
    accept(theirs) {
      keepCalling(theirs);
      peer.setRemoteDescription(descriptionOf(theirs, "answer")).catch(reject);
    },
    send: (text) => (channel.readyState === "open" ? channel.send(text) : undefined),
    close,
  };
};
