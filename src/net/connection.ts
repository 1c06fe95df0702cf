import type { Clock, Trouble } from "../game";
import { type Message, readMessage, writeMessage } from "./messages";

/** An ordered, reliable stream of text that may end at any moment. */
export interface Wire {
  readonly send: (text: string) => void;
  readonly close: () => void;
  readonly listen: (onText: (text: unknown) => void, onClose: () => void) => void;
}

export interface Connection {
  readonly send: (message: Message) => void;
  readonly close: () => void;
}

export interface ConnectionListener {
  readonly onMessage: (message: Message) => void;
  readonly onSilence: (isSilent: boolean) => void;
  readonly onEnd: (trouble: Trouble) => void;
}

const BEAT_MS = 1000;
/** Silence is reported on the fourth beat without a word, so within 5 s. */
const SILENT_BEATS = 4;
const MOST_MESSAGES_A_BEAT = 500;

/** Makes a wire into checked messages, with a heartbeat and a limit on their rate. Anything malformed is dropped. */
export function openConnection(
  wire: Wire,
  clock: Clock,
  { onMessage, onSilence, onEnd }: ConnectionListener,
): Connection {
  let isOpen = true;
  let quietBeats = 0;
  let received = 0;
  let timer = clock.setTimeout(beat, BEAT_MS);

  const send = (message: Message): void => (isOpen ? wire.send(writeMessage(message)) : undefined);

  function close(): void {
    isOpen = false;
    clock.clearTimeout(timer);
    wire.close();
  }

  function end(trouble: Trouble): void {
    if (!isOpen) return;
    close();
    onEnd(trouble);
  }

  function beat(): void {
    timer = clock.setTimeout(beat, BEAT_MS);
    received = 0;
    send({ type: "ping" });
    if (++quietBeats === SILENT_BEATS) onSilence(true);
  }

  function hear(text: unknown): void {
    const message = isOpen && (++received > MOST_MESSAGES_A_BEAT ? "flooded" : readMessage(text));
    if (typeof message === "string") end(message);
    if (typeof message !== "object") return;
    if (quietBeats >= SILENT_BEATS) onSilence(false);
    quietBeats = 0;
    onMessage(message);
  }

  wire.listen(hear, () => end("dropped"));
  return { send, close };
}
