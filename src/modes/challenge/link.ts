import {
  type Attempt,
  accept,
  type Fleet,
  fleetRulesOf,
  indexOf,
  type Rules,
  refuse,
  seeded,
  shipsIn,
  squaresOn,
  validate,
} from "../../engine";
import { ruleAgainstRecording } from "../../match/model";
import {
  checksum,
  fromLetters,
  type LinkFault,
  nameToBytes,
  needsLongRules,
  packDistinct,
  rulesToBytes,
  shipsToBytes,
  takeDistinct,
  takeName,
  takeRules,
  takeShips,
  toLetters,
} from "../../platform/codes";
import type { ChallengeLink, Recording } from "./model";

// A challenge or its reply: one digit of version, and then letters and digits. docs/reference/formats.md gives the layout.

export const MAX_CHALLENGE_LENGTH = 600;
/** Only a challenge with echoes is written in the latest version, so that older builds still open all the others. */
const VERSIONS = { plain: 1, echo: 2 } as const;
const REPLY = 1;
const LONG_RULES = 2;
const ID_SHIFTS = [0, 8, 16, 24];

type Side = ChallengeLink["challenger"];

/** Its own inverse. It keeps a fleet from a glance, and from nothing more. */
function scramble(bytes: readonly number[], id: number): number[] {
  const random = seeded(id);
  return bytes.map((byte) => byte ^ Math.floor(random() * 256));
}

export function encodeChallenge({ id, rules, challenger, reply }: ChallengeLink): string {
  const isLong = needsLongRules(rules);
  const sideToBytes = ({ name, fleet }: Side): readonly number[] => [
    ...nameToBytes(name),
    ...shipsToBytes(fleet, rules, isLong),
  ];
  const shots = reply?.recording.map((square) => indexOf(square, rules)) ?? [];
  const body = [
    (reply ? REPLY : 0) | (isLong ? LONG_RULES : 0),
    ...rulesToBytes(rules),
    ...sideToBytes(challenger),
    ...(reply ? [...sideToBytes(reply), ...packDistinct(shots, squaresOn(rules).length)] : []),
  ];
  const bytes = [...ID_SHIFTS.map((shift) => (id >>> shift) & 255), ...scramble(body, id)];
  return VERSIONS[rules.miss] + toLetters([...bytes, ...checksum(bytes)]);
}

function takeSide(bytes: number[], rules: Rules, isLong: boolean): Side | undefined {
  const name = takeName(bytes);
  const fleet = validate(takeShips(bytes, fleetRulesOf(rules, 0), isLong), fleetRulesOf(rules, 0));
  return name !== undefined && fleet.ok ? { name, fleet: fleet.value } : undefined;
}

/** A hunt has no shot at land, and none after the last ship. */
function takeRecording(bytes: number[], rules: Rules, hunted: Fleet): Recording | undefined {
  const squares = squaresOn(rules);
  const shots = takeDistinct(bytes, squares.length).flatMap((index) => squares[index] ?? []);
  const earlier = shots.slice(0, -1);
  const wasOver = shipsIn(hunted).every((ship) => ship.squares.every((square) => earlier.includes(square)));
  return wasOver || shots.some((square) => rules.land.includes(square)) ? undefined : shots;
}

function linkFromBytes(id: number, flags: number, bytes: number[]): ChallengeLink | undefined {
  const isLong = (flags & LONG_RULES) !== 0;
  const rules = takeRules(bytes, isLong);
  const challenger = rules && !ruleAgainstRecording(rules) && takeSide(bytes, rules, isLong);
  if (!challenger) return undefined;
  if (!(flags & REPLY)) return { id, rules, challenger };
  const friend = takeSide(bytes, rules, isLong);
  const recording = takeRecording(bytes, rules, challenger.fleet);
  return friend && recording && { id, rules, challenger, reply: { ...friend, recording } };
}

export function decodeChallenge(code: string): Attempt<ChallengeLink, LinkFault> {
  if (code.length > MAX_CHALLENGE_LENGTH) return refuse("oversized");
  const version = Number(code[0]);
  if (version > VERSIONS.echo) return refuse("newer");
  const sealed = (version >= VERSIONS.plain && fromLetters(code.slice(1))) || [];
  const bytes = sealed.slice(0, -4);
  if (checksum(bytes).join() !== sealed.slice(-4).join()) return refuse("damaged");
  const id = ID_SHIFTS.reduce((sum, shift, i) => sum + (bytes[i] ?? 0) * 2 ** shift, 0);
  const [flags = 0, ...body] = scramble(bytes.slice(ID_SHIFTS.length), id);
  if (flags > (REPLY | LONG_RULES)) return refuse("newer");
  const link = linkFromBytes(id, flags, body);
  return link && body.length === 0 ? accept(link) : refuse("illegal");
}
