import { bytesToHex, hexToBytes } from "@noble/hashes/utils";
import { type Attempt, accept, type Rules, refuse } from "../../engine";
import { fromCheckedText, rulesToBytes, takeRules, toCheckedText } from "../../platform/codes";
import type { Trouble } from "./model";

/** Of the codes, and of the messages between friends. */
export const VERSION = 3;

export interface Candidate {
  readonly address: string;
  readonly port: number;
}

/** The little that a browser needs to know to reach another. */
export interface Contact {
  readonly user: string;
  readonly password: string;
  /** Of its certificate, in hex. */
  readonly fingerprint: string;
  readonly candidates: readonly Candidate[];
}

export interface Code {
  readonly kind: "invite" | "reply";
  /** Ties a reply to its invite: four bytes, in hex. */
  readonly token: string;
  readonly rules: Rules;
  readonly usesIceServers: boolean;
  readonly contact: Contact;
}

const MAX_PASTE_LENGTH = 4000;
export const MAX_CANDIDATES = 6;

const PREFIXES = { invite: "BSI", reply: "BSR" } as const;
/** Browsers hide a local address behind a random name, which packs into 16 bytes. */
const HIDDEN_NAME = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.local$/;
const CREDENTIAL = /^[A-Za-z\d+/]{4,64}$/;
const ADDRESS = /^[A-Za-z\d.:-]{2,64}$/;
/** Chat apps turn dashes and underscores into other things, so a code is only letters and digits. */
const ESCAPED = ["z", "-", "_"];

const text = (words: string): readonly number[] => [words.length, ...new TextEncoder().encode(words)];

function candidateToBytes({ address, port }: Candidate): readonly number[] {
  const name = HIDDEN_NAME.test(address)
    ? [0, ...hexToBytes(address.slice(0, 36).replaceAll("-", ""))]
    : text(address);
  return [port >> 8, port & 255, ...name];
}

export function writeCode({ kind, token, rules, usesIceServers, contact }: Code): string {
  const body = toCheckedText([
    ...hexToBytes(token + contact.fingerprint),
    ...rulesToBytes(rules, true),
    Number(usesIceServers),
    ...text(contact.user),
    ...text(contact.password),
    ...contact.candidates.flatMap(candidateToBytes),
  ]).replace(/[z_-]/g, (letter) => `z${ESCAPED.indexOf(letter)}`);
  return `${PREFIXES[kind]}${VERSION}${String(body.length).padStart(3, "0")}${body}`;
}

function codeFromBytes(kind: Code["kind"], bytes: number[]): Code | undefined {
  const hex = (count: number): string => bytesToHex(Uint8Array.from(bytes.splice(0, count)));
  const words = (length = bytes.shift()): string => String.fromCharCode(...bytes.splice(0, length));
  const [token, fingerprint, rules] = [hex(4), hex(32), takeRules(bytes, true)];
  const [usesIceServers, user, password] = [bytes.shift() === 1, words(), words()];
  const candidates: Candidate[] = [];
  while (bytes.length > 0) {
    const [high = 0, low = 0, length = 0] = bytes.splice(0, 3);
    const address =
      length > 0
        ? words(length)
        : hex(16).replace(/^(.{8})(.{4})(.{4})(.{4})(.{12})$|^.*$/, "$1-$2-$3-$4-$5.local");
    candidates.push({ address, port: (high << 8) | low });
  }
  // These go into a session description, where a stray line break would be an instruction.
  const isClean =
    [user, password].every((part) => CREDENTIAL.test(part)) &&
    candidates.every(({ address }) => ADDRESS.test(address));
  if (!rules || !isClean || candidates.length > MAX_CANDIDATES) return undefined;
  return { kind, token, rules, usesIceServers, contact: { user, password, fingerprint, candidates } };
}

/** Finds a code in whatever a chat made of it. Where one is quoted above another, the last counts. */
export function readCode(pasted: string): Attempt<Code, Trouble> {
  if (pasted.length > MAX_PASTE_LENGTH) return refuse("longCode");
  const letters = pasted.normalize("NFKC").replace(/[^A-Za-z\d]/g, "");
  const readings = [...letters.matchAll(/BS([IR])(\d)(\d{3})/g)].map(
    ({ index, 0: head, 1: kind, 2: version, 3: length }) => {
      if (Number(version) !== VERSION)
        return refuse(Number(version) < VERSION ? "olderVersion" : "otherVersion");
      const body = letters.slice(index + head.length).slice(0, Number(length));
      const bytes = fromCheckedText(
        body.replace(/z([012])/g, (_, which: string) => ESCAPED[Number(which)] ?? ""),
      );
      const code = bytes && codeFromBytes(kind === "I" ? "invite" : "reply", [...bytes]);
      return code ? accept(code) : refuse("damagedCode");
    },
  );
  return readings.findLast(({ ok }) => ok) ?? readings[0] ?? refuse("noCode");
}
