import {
  type Attempt,
  accept,
  bySeat,
  DIRECTIONS,
  type Draft,
  draftOf,
  indexOf,
  placeAt,
  play,
  refuse,
  SEATS,
  SHIPS,
  SQUARES,
  type Square,
  shipsIn,
  shotsDue,
  validate,
} from "../engine";
import type { ReplayFault } from "../game/model";
import {
  answerCall,
  applyCommand,
  BOT_FACTS,
  BOT_NAMES,
  botPlayer,
  type Game,
  MAX_NAME_LENGTH,
  newGame,
  type Player,
  withFleet,
} from "../game/model";
import { fromCheckedText, rulesFromBytes, rulesToBytes, toCheckedText } from "./bytes";

// A whole game in one line: a version, a dot, and then bytes in base64url. docs/storage.md gives the layout.

export const MAX_REPLAY_LENGTH = 600;
const VERSION = 2;
/** Version 2 is version 1 after a byte of these flags. A game that needs none is still written as version 1. */
const HINTED = 1;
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

const shipsToBytes = (ships: Draft): readonly number[] =>
  shipsIn(ships).map(({ from, direction }) => 2 * indexOf(from) + DIRECTIONS.indexOf(direction));

function shipsFromBytes(bytes: readonly number[]): Draft {
  return draftOf(
    SHIPS.flatMap((ship, i) => {
      const [from, direction] = [SQUARES[(bytes[i] ?? -1) >> 1], DIRECTIONS[(bytes[i] ?? 0) & 1]];
      return from && direction ? placeAt(ship, { from, direction }) : [];
    }),
  );
}

export function encodeReplay({ players, fleets, match, hinted }: Game): string {
  const last = match.moves.at(-1);
  const flags = hinted ? [HINTED] : [];
  return `${flags.length > 0 ? VERSION : 1}.${toCheckedText([
    ...flags,
    ...rulesToBytes(match.rules),
    match.first,
    last?.kind === "resign" ? last.seat : NOBODY,
    match.history.length,
    ...players.flatMap(playerToBytes),
    ...fleets.flatMap(({ ships }) => shipsToBytes(ships)),
    ...match.moves.flatMap((move) => (move.kind === "call" ? move.squares.map(indexOf) : [])),
  ])}`;
}

/** Answers are not in the code: the engine works them out, and refuses any shot that could not have been fired. */
function playOut(game: Game, squares: readonly Square[], answers: number): Game | undefined {
  const { called, history } = game.match;
  if (called.length > 0 && history.length < answers) return playOut(answerCall(game), squares, answers);
  if (squares.length === 0) return history.length === answers ? game : undefined;
  const due = shotsDue(game.match);
  const fired = applyCommand(game, { type: "fire", squares: squares.slice(0, due) });
  return fired.ok ? playOut(fired.value, squares.slice(due), answers) : undefined;
}

function gameFromBytes(id: string, flags: number, bytes: number[]): Game | undefined {
  const rules = rulesFromBytes(bytes.splice(0, 3));
  const [first, resigner, answers = 0] = bytes.splice(0, 3);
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
  const [own, theirs] = bySeat(() => validate(shipsFromBytes(bytes.splice(0, SHIPS.length)), rules.spacing));
  const squares = bytes.flatMap((index) => SQUARES[index] ?? []);
  if (!own.ok || !theirs.ok || squares.length < bytes.length) return undefined;

  const fresh = newGame(
    { id, seed: 0, players: [a, b], memory: [], seeded: false, hinted: (flags & HINTED) !== 0 },
    rules,
    opener,
  );
  const game = playOut(withFleet(withFleet(fresh, 0, own.value), 1, theirs.value), squares, answers);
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
  if (flags > HINTED) return refuse("newer");
  const game = gameFromBytes(`replay-${text}`, flags, rest);
  return game ? accept(game) : refuse("illegal");
}
