import {
  type Attempt,
  accept,
  bySeat,
  fleetRulesOf,
  indexOf,
  isAnswerDue,
  type Match,
  type Pair,
  play,
  refuse,
  SEATS,
  squaresOn,
  validate,
} from "../../engine";
import {
  fromCheckedText,
  type LinkFault,
  missionToBytes,
  moveToBytes,
  nameToBytes,
  needsLongRules,
  numberToBytes,
  packDistinct,
  rulesToBytes,
  shipsToBytes,
  takeDistinct,
  takeMission,
  takeMove,
  takeName,
  takeNumber,
  takeRules,
  takeShips,
  toCheckedText,
} from "../../platform/codes";
import { BOT_NAMES } from "../../platform/opponents";
import {
  answerCall,
  BOT_FACTS,
  botPlayer,
  type Game,
  hasRecorded,
  newGame,
  type Player,
  ruleAgainstRecording,
  withFleet,
} from "../model";

// A whole game in one line: a version, a dot, and then bytes in base64url. docs/reference/formats.md gives the layout.

export const MAX_REPLAY_LENGTH = 900;
/** Only a game with echoes is written in the latest version, so that older builds still open all the others. */
const VERSIONS = { plain: 2, echo: 3 } as const;
/** The bytes start with these flags. Version 1, which is only read, is the same without them. */
const HINTED = 1;
const LONG_RULES = 2;
const MISSION = 4;
const CHALLENGE = 8;
const ONE_SIDED = 16;
const PERSON = 255;
const FRIEND = 254;
const RECORDED = 253;
const NOBODY = 2;

function playerToBytes(player: Player): readonly number[] {
  if (player.kind === "bot") return [BOT_FACTS[player.bot].code];
  if (player.kind === "friend") return [FRIEND];
  return [player.kind === "recorded" ? RECORDED : PERSON, ...nameToBytes(player.name)];
}

function takePlayer(bytes: number[]): Player | undefined {
  const kind = bytes.shift() ?? -1;
  if (kind === FRIEND) return { kind: "friend" };
  const bot = BOT_NAMES.find((name) => BOT_FACTS[name].code === kind);
  if (kind !== PERSON && kind !== RECORDED) return bot && botPlayer(bot);
  const name = takeName(bytes);
  return name === undefined ? undefined : { kind: kind === PERSON ? "person" : "recorded", name };
}

/** A challenge's result has a length to keep to, so each seat's shots are packed. The last may be in the air. */
const packedCalls = ({ rules, charts, moves, turn }: Match): readonly number[] =>
  SEATS.flatMap((seat) => {
    const last = moves.at(-2);
    const inAir =
      seat === turn && moves.at(-1)?.kind === "resign" && last?.kind === "call" ? last.squares : [];
    const squares = [...charts[seat].map(({ square }) => square), ...inAir];
    return packDistinct(
      squares.map((square) => indexOf(square, rules)),
      squaresOn(rules).length,
    );
  });

export function encodeReplay({ players, fleets, match, hinted }: Game): string {
  const { rules, moves } = match;
  const last = moves.at(-1);
  const isLong = needsLongRules(rules);
  const flags =
    (hinted ? HINTED : 0) |
    (isLong ? LONG_RULES : 0) |
    (rules.mission ? MISSION : 0) |
    (hasRecorded(players) ? CHALLENGE : 0) |
    (rules.oneSided ? ONE_SIDED : 0);
  return `${VERSIONS[rules.miss]}.${toCheckedText([
    flags,
    ...rulesToBytes(rules),
    ...(rules.mission ? missionToBytes(rules.mission, rules.secondFleet ?? []) : []),
    match.first,
    last?.kind === "resign" ? last.seat : NOBODY,
    ...numberToBytes(moves.filter(({ kind }) => kind === "answer" || kind === "count").length, isLong),
    ...players.flatMap(playerToBytes),
    ...fleets.flatMap(({ ships }) => shipsToBytes(ships, rules, isLong)),
    ...(hasRecorded(players) ? packedCalls(match) : moves.flatMap((move) => moveToBytes(move, rules))),
  ])}`;
}

/** Answers are not in the code: the engine works them out, and refuses any shot that could not have been fired. */
function playOut(game: Game, bytes: Pair<number[]>, answers: number): Game | undefined {
  if (isAnswerDue(game.match) && answers > 0) return playOut(answerCall(game), bytes, answers - 1);
  if (bytes.every(({ length }) => length === 0)) return answers === 0 ? game : undefined;
  const move = takeMove(bytes[game.match.turn], game.match);
  const played = move && play(game.match, move);
  return played?.ok ? playOut({ ...game, match: played.value }, bytes, answers) : undefined;
}

function gameFromBytes(id: string, flags: number, bytes: number[]): Game | undefined {
  const isLong = (flags & LONG_RULES) !== 0;
  const common = takeRules(bytes, isLong);
  const rules = common && flags & MISSION ? takeMission(bytes, common) : common;
  const [first, resigner] = bytes.splice(0, 2);
  const answers = takeNumber(bytes, isLong);
  const [a, b] = [takePlayer(bytes), takePlayer(bytes)];
  const opener = SEATS[first ?? -1];
  if (
    !rules ||
    !a ||
    !b ||
    opener === undefined ||
    (a.kind !== "person" && (a.kind !== "bot" || b.kind !== "bot"))
  )
    return undefined;
  const [own, theirs] = bySeat((seat) =>
    validate(takeShips(bytes, fleetRulesOf(rules, seat), isLong), fleetRulesOf(rules, seat)),
  );
  if (!own.ok || !theirs.ok) return undefined;

  const fresh = newGame(
    { id, seed: 0, players: [a, b], memory: [], seeded: false, hinted: (flags & HINTED) !== 0 },
    flags & ONE_SIDED ? { ...rules, oneSided: true } : rules,
    opener,
  );
  const isChallenge = (flags & CHALLENGE) !== 0;
  if (
    isChallenge !== hasRecorded(fresh.players) ||
    (isChallenge && (flags & ONE_SIDED || ruleAgainstRecording(rules)))
  )
    return undefined;
  // In any other game, both seats take their moves from one list.
  const moves = bySeat(() => (isChallenge ? takeDistinct(bytes, squaresOn(rules).length) : bytes));
  const game = playOut(withFleet(withFleet(fresh, 0, own.value), 1, theirs.value), moves, answers);
  const seat = SEATS[resigner ?? -1];
  if (!game || seat === undefined) return game?.match.result && resigner === NOBODY ? game : undefined;
  const resigned = play(game.match, { kind: "resign", seat });
  return resigned.ok ? { ...game, match: resigned.value } : undefined;
}

/** A record may hold its code in version 1, while its debrief gives the same game's in version 2. */
export const isReplayOf = (code: string, { replay, hinted }: { replay: string; hinted: boolean }): boolean =>
  code === replay ||
  code ===
    `${VERSIONS.plain}.${toCheckedText([hinted ? HINTED : 0, ...(fromCheckedText(replay.slice(2)) ?? [])])}`;

export function decodeReplay(code: string): Attempt<Game, LinkFault> {
  if (code.length > MAX_REPLAY_LENGTH) return refuse("oversized");
  const [, version = "", text = ""] = /^(\d{1,3})\.(.*)$/.exec(code) ?? [];
  if (Number(version) > VERSIONS.echo) return refuse("newer");
  const bytes = /^[1-9]$/.test(version) ? fromCheckedText(text) : undefined;
  if (!bytes) return refuse("damaged");
  const [flags = 0, ...rest] = version === "1" ? [0, ...bytes] : bytes;
  if (flags > (HINTED | LONG_RULES | MISSION | CHALLENGE | ONE_SIDED)) return refuse("newer");
  const game = gameFromBytes(`replay-${text}`, flags, rest);
  return game ? accept(game) : refuse("illegal");
}
