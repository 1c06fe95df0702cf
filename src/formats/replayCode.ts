import {
  type Attempt,
  accept,
  bySeat,
  DIRECTIONS,
  type Draft,
  draftOf,
  type FleetRules,
  fleetRulesOf,
  indexOf,
  isAnswerDue,
  placeAt,
  play,
  refuse,
  SEATS,
  shipsIn,
  squaresOn,
  validate,
} from "../engine";
import type { ReplayFault } from "../game/model";
import {
  answerCall,
  BOT_FACTS,
  BOT_NAMES,
  botPlayer,
  type Game,
  MAX_NAME_LENGTH,
  newGame,
  type Player,
  withFleet,
} from "../game/model";
import { fromCheckedText, toCheckedText } from "./bytes";
import { moveToBytes, takeMove } from "./moveBytes";
import { missionToBytes, needsVersion2, rulesToBytes, takeMission, takeRules } from "./rulesBytes";

// A whole game in one line: a version, a dot, and then bytes in base64url. docs/storage.md gives the layout.

export const MAX_REPLAY_LENGTH = 900;
const VERSION = 2;
/** Version 2 starts with a byte of these flags. A game that needs none is still written as version 1. */
const HINTED = 1;
const LONG_RULES = 2;
const MISSION = 4;
const PERSON = 255;
const FRIEND = 254;
const NOBODY = 2;

function playerToBytes(player: Player): readonly number[] {
  if (player.kind === "bot") return [BOT_FACTS[player.bot].code];
  if (player.kind === "friend") return [FRIEND];
  const name = new TextEncoder().encode(player.name);
  return [PERSON, name.length, ...name];
}

function takePlayer(bytes: number[]): Player | undefined {
  const kind = bytes.shift() ?? -1;
  if (kind === FRIEND) return { kind: "friend" };
  const bot = BOT_NAMES.find((name) => BOT_FACTS[name].code === kind);
  if (kind !== PERSON) return bot && botPlayer(bot);
  const name = new TextDecoder().decode(Uint8Array.from(bytes.splice(0, bytes.shift())));
  return name.length <= MAX_NAME_LENGTH ? { kind: "person", name } : undefined;
}

/** With long rules, a larger board may need a second byte for these numbers. */
const numberToBytes = (value: number, isLong: boolean): readonly number[] =>
  isLong ? [value >> 8, value & 255] : [value];
const takeNumber = (bytes: number[], isLong: boolean): number =>
  bytes.splice(0, isLong ? 2 : 1).reduce((sum, byte) => 256 * sum + byte, 0);

function takeShips(bytes: number[], rules: FleetRules, isLong: boolean): Draft {
  return draftOf(
    rules.fleet.flatMap((ship) => {
      const code = takeNumber(bytes, isLong);
      const [from, direction] = [squaresOn(rules)[code >> 1], DIRECTIONS[code & 1]];
      return from && direction ? placeAt(ship, { from, direction }) : [];
    }),
  );
}

export function encodeReplay({ players, fleets, match, hinted }: Game): string {
  const { rules, moves } = match;
  const last = moves.at(-1);
  const isLong = needsVersion2(rules);
  const flags = (hinted ? HINTED : 0) | (isLong ? LONG_RULES : 0) | (rules.mission ? MISSION : 0);
  return `${flags ? VERSION : 1}.${toCheckedText([
    ...(flags ? [flags] : []),
    ...rulesToBytes(rules),
    ...(rules.mission ? missionToBytes(rules.mission, rules.secondFleet ?? []) : []),
    match.first,
    last?.kind === "resign" ? last.seat : NOBODY,
    ...numberToBytes(moves.filter(({ kind }) => kind === "answer" || kind === "count").length, isLong),
    ...players.flatMap(playerToBytes),
    ...fleets
      .flatMap(({ ships }) => shipsIn(ships))
      .flatMap(({ from, direction }) =>
        numberToBytes(2 * indexOf(from, rules) + DIRECTIONS.indexOf(direction), isLong),
      ),
    ...moves.flatMap((move) => moveToBytes(move, rules)),
  ])}`;
}

/** Answers are not in the code: the engine works them out, and refuses any shot that could not have been fired. */
function playOut(game: Game, bytes: number[], answers: number): Game | undefined {
  if (isAnswerDue(game.match) && answers > 0) return playOut(answerCall(game), bytes, answers - 1);
  if (bytes.length === 0) return answers === 0 ? game : undefined;
  const move = takeMove(bytes, game.match);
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
    rules,
    opener,
  );
  const game = playOut(withFleet(withFleet(fresh, 0, own.value), 1, theirs.value), bytes, answers);
  const seat = SEATS[resigner ?? -1];
  if (!game || seat === undefined) return game?.match.result && resigner === NOBODY ? game : undefined;
  const resigned = play(game.match, { kind: "resign", seat });
  return resigned.ok ? { ...game, match: resigned.value } : undefined;
}

export function decodeReplay(code: string): Attempt<Game, ReplayFault> {
  if (code.length > MAX_REPLAY_LENGTH) return refuse("oversized");
  const [, version, text = ""] = /^(\d{1,3})\.(.*)$/.exec(code) ?? [];
  if (Number(version) > VERSION) return refuse("newer");
  const bytes = version === "1" || version === "2" ? fromCheckedText(text) : undefined;
  if (!bytes) return refuse("damaged");
  const [flags = 0, ...rest] = version === "1" ? [0, ...bytes] : bytes;
  if (flags > (HINTED | LONG_RULES | MISSION)) return refuse("newer");
  const game = gameFromBytes(`replay-${text}`, flags, rest);
  return game ? accept(game) : refuse("illegal");
}
