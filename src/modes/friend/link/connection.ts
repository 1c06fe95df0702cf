import { fromCallback } from "xstate";
import type { Contact } from "../inviteCode";
import type { Trouble } from "../model";
import { type Hello, type Message, readMessage, writeMessage } from "../protocol/messages";
import { isFlood, noTraffic, PING_MS, withMessage } from "../protocol/rateLimit";
import type { Dialler, WireEvent } from "./dial";
import type { WallClock } from "./visibility";

export type ConnectionEvent =
  | Exclude<WireEvent, { type: "text" }>
  /** Comes before every well-formed message, and is all that a ping causes. */
  | { readonly type: "heard" }
  | { readonly type: "hello"; readonly message: Hello }
  | { readonly type: "message"; readonly message: Message }
  | { readonly type: "violation"; readonly trouble: Trouble };

type ConnectionRequest =
  | { readonly type: "accept"; readonly contact: Contact }
  | { readonly type: "send"; readonly message: Message };

interface ConnectionInput {
  readonly dialler: Dialler;
  readonly clock: WallClock;
  readonly iceServers: readonly RTCIceServer[];
  readonly inviter: Contact | undefined;
}

/** Owns one wire, and makes its text into checked messages. It pings even while the page is hidden. */
export const connection = fromCallback<ConnectionRequest, ConnectionInput>(
  ({ input: { dialler, clock, iceServers, inviter }, sendBack, receive }) => {
    const emit: (event: ConnectionEvent) => void = sendBack;
    let traffic = noTraffic(clock.now());
    let timer: unknown;

    function ping(): void {
      timer = clock.setTimeout(() => {
        ping();
        wire.send(writeMessage({ type: "ping" }));
      }, PING_MS);
    }

    function read(text: unknown): void {
      const message = readMessage(text);
      traffic = withMessage(traffic, clock.now(), typeof message === "object" && message.type === "ping");
      if (isFlood(traffic)) emit({ type: "violation", trouble: "flooded" });
      else if (message === "otherVersion") emit({ type: "violation", trouble: message });
      else if (message) {
        emit({ type: "heard" });
        if (message.type === "hello") emit({ type: "hello", message });
        else if (message.type !== "ping") emit({ type: "message", message });
      }
    }

    const wire = dialler(iceServers, inviter, (event) => {
      if (event.type === "opened") ping();
      if (event.type === "text") read(event.text);
      else emit(event);
    });
    receive((request) =>
      request.type === "accept" ? wire.accept(request.contact) : wire.send(writeMessage(request.message)),
    );
    return () => {
      if (timer !== undefined) clock.clearTimeout(timer);
      wire.close();
    };
  },
);
