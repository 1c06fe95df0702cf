import * as v from "valibot";
import { ALL_SQUARES, MOST_SHIPS } from "../../../engine";
import {
  AnswerSchema,
  arrayOf,
  CountSchema,
  DraftSchema,
  hexSchema,
  LaunchSchema,
  PingCountSchema,
  SquareSchema,
} from "../../../platform/storage";
import { VERSION } from "../inviteCode";

/** In characters. The longest honest message, a commitment, has just under 10,000. */
const MAX_MESSAGE_LENGTH = 12_000;
export const MOST_OFFERS = 50;

const Hash = hexSchema(64);
const Id = hexSchema(16);

/** Something that one side does in a game. Each is numbered, saved, and counts exactly once. */
const PeerMoveSchema = v.variant("kind", [
  v.object({
    kind: v.literal("commit"),
    squares: arrayOf(Hash, ALL_SQUARES.length),
    fleet: Hash,
    coin: Hash,
  }),
  v.object({ kind: v.literal("coin"), salt: Hash }),
  v.object({ kind: v.literal("call"), squares: arrayOf(SquareSchema, MOST_SHIPS) }),
  v.object({ kind: v.literal("answer"), answer: AnswerSchema, salt: Hash }),
  v.object({ kind: v.literal("launch"), launch: LaunchSchema }),
  v.object({ kind: v.literal("count"), count: PingCountSchema }),
  v.object({ kind: v.literal("resign") }),
  v.object({ kind: v.literal("reveal"), ships: DraftSchema, secret: Hash }),
]);

/** A game that a side could resume, with how much of the other's part in it was heard. */
const OfferSchema = v.object({
  tag: Hash,
  stage: v.picklist(["empty", "begun", "settled"]),
  heard: CountSchema,
  digest: Hash,
});

const MessageSchema = v.variant("type", [
  v.object({
    type: v.literal("hello"),
    nonce: Hash,
    offers: arrayOf(OfferSchema, MOST_OFFERS),
  }),
  v.object({ type: v.literal("move"), id: Id, number: CountSchema, move: PeerMoveSchema }),
  v.object({ type: v.literal("rematch"), id: Id }),
  v.object({ type: v.literal("ping") }),
]);

export type PeerMove = v.InferOutput<typeof PeerMoveSchema>;
export type Commitment = Extract<PeerMove, { kind: "commit" }>;
export type Offer = v.InferOutput<typeof OfferSchema>;
export type Message = v.InferOutput<typeof MessageSchema>;
export type Hello = Extract<Message, { type: "hello" }>;

const Json = v.pipe(v.string(), v.maxLength(MAX_MESSAGE_LENGTH), v.parseJson());

function read<T>(schema: v.GenericSchema<unknown, T>, text: unknown): T | undefined {
  const json = v.safeParse(Json, text, { abortPipeEarly: true });
  const parsed = json.success ? v.safeParse(schema, json.output) : undefined;
  return parsed?.success ? parsed.output : undefined;
}

export const readPeerMove = (text: string): PeerMove | undefined => read(PeerMoveSchema, text);

/** Both sides hash the moves as text, so each is written in the one way that the schema gives. */
export const writePeerMove = (move: PeerMove): string => JSON.stringify(v.parse(PeerMoveSchema, move));

export const writeMessage = (message: Message): string => JSON.stringify({ version: VERSION, ...message });

export function readMessage(text: unknown): Message | "otherVersion" | undefined {
  const envelope = read(v.looseObject({ version: CountSchema }), text);
  if (envelope && envelope.version !== VERSION) return "otherVersion";
  const parsed = v.safeParse(MessageSchema, envelope);
  return parsed.success ? parsed.output : undefined;
}
