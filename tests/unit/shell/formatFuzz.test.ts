import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ALL_SQUARES, replay, startMatch } from "../../../src/engine";
import { MEDALS } from "../../../src/match/documents/medals";
import { MEMORY } from "../../../src/match/documents/memory";
import { RECORDS } from "../../../src/match/documents/records";
import { decodeReplay, encodeReplay } from "../../../src/match/documents/replayCode";
import { SAVE } from "../../../src/match/documents/save";
import { MODES } from "../../../src/modes";
import { TABLE_GAME } from "../../../src/modes/adviser/document";
import { CAMPAIGN } from "../../../src/modes/campaign/document";
import { CHALLENGE } from "../../../src/modes/challenge/document";
import { decodeChallenge, encodeChallenge } from "../../../src/modes/challenge/link";
import { DUEL } from "../../../src/modes/friend/document";
import { readCode, writeCode } from "../../../src/modes/friend/inviteCode";
import { record, resumeDuel } from "../../../src/modes/friend/protocol/duel";
import { readMessage, writeMessage } from "../../../src/modes/friend/protocol/messages";
import { PATROL_RECORDS, PATROL_SAVE } from "../../../src/modes/patrol/document";
import { decodeRace, encodeRace } from "../../../src/modes/patrol/link";
import { PUZZLES } from "../../../src/modes/puzzle/document";
import {
  checksum,
  fromCheckedText,
  fromLetters,
  toCheckedText,
  toLetters,
} from "../../../src/platform/codes";
import { SETTINGS } from "../../../src/platform/settings/document";
import { decode, encode } from "../../../src/platform/storage";
import { documentsOf } from "../../../src/shell/backup/documents";
import { decodeBackup, encodeBackup } from "../../../src/shell/backup/file";
import { check, edited, editedJson, noise } from "../../support/fuzz";

// Every format, fed near misses of each of its frozen samples, as well as noise.
const timeout = 0;
const TYPES = documentsOf(MODES);
const FOLDER = "tests/data/stored";
const FILES = readdirSync(FOLDER);
const kindOf = (file) => file.replace(/-v\d+\.\w+$/, "");

/** Makes a generator from each sample whose name fits, and draws on them all. */
const near = (name, make) =>
  fc.oneof(
    ...FILES.filter((file) => name.test(file)).map((file) =>
      make(readFileSync(`${FOLDER}/${file}`, "utf8").trim()),
    ),
  );

/** Checks inputs, and that most of them reach the code behind the first check. `holds` says how far each got. */
function checkDeeply(arbitrary, leastAccepted, holds) {
  const outcomes = [];
  check(arbitrary, (input) => void outcomes.push(holds(input)));
  const share = (...kinds) => outcomes.filter((kind) => kinds.includes(kind)).length / outcomes.length;
  expect(share("accepted", "illegal")).toBeGreaterThan(0.5);
  expect(share("accepted")).toBeGreaterThan(leastAccepted);
  expect(share("accepted")).toBeLessThan(1);
}

const mostly = (usual, rare) => fc.oneof({ weight: 7, arbitrary: usual }, { weight: 1, arbitrary: rare });

/** Small changes that keep the length are the likeliest to leave a code that can be read to its end. */
function nearBytes(bytes) {
  const place = fc.noBias(fc.nat(bytes.length - 2));
  const flipped = fc.tuple(place, fc.nat(1)).map(([at, bit]) => bytes.with(at, bytes[at] ^ (1 << bit)));
  const swapped = place.map((at) => bytes.toSpliced(at, 2, bytes[at + 1], bytes[at]));
  return mostly(fc.oneof(flipped, swapped), edited(bytes, fc.nat(255)));
}

const DOCUMENTS = {
  game: SAVE,
  settings: SETTINGS,
  memory: MEMORY,
  records: RECORDS,
  duel: DUEL,
  campaign: CAMPAIGN,
  medals: MEDALS,
  challenge: CHALLENGE,
  hunt: TABLE_GAME,
  puzzles: PUZZLES,
  "puzzles-own": PUZZLES,
  patrol: PATROL_SAVE,
  patrolRecords: PATROL_RECORDS,
};

test("every kind of frozen sample is fuzzed here, but for the puzzles that are never read", () => {
  const others = [
    "backup",
    "replay",
    "replay-arena",
    "replay-challenge",
    "challenge-reply",
    "invite",
    "patrol-link",
    "daily-puzzles",
  ];
  expect(new Set(FILES.map(kindOf))).toEqual(new Set([...Object.keys(DOCUMENTS), ...others]));
});

test("any backup is refused, or survives being written again", { timeout }, () => {
  check(near(/^backup-/, editedJson), (text) => {
    const read = decodeBackup(text, TYPES);
    if (read.ok) expect(decodeBackup(encodeBackup(read.value, TYPES), TYPES).value).toEqual(read.value);
    else expect(["damaged", "newer", "notBackup"]).toContain(read.refusal);
  });
});

test.each(Object.entries(DOCUMENTS))(
  "any stored %s is refused, or survives being written again",
  { timeout },
  (name, format) => {
    check(near(new RegExp(`^${name}-.*json`), editedJson), (text) => {
      const read = decode(format, text);
      if (read.ok) expect(decode(format, encode(format, read.value)).value).toEqual(read.value);
      else expect(["damaged", "newer"]).toContain(read.refusal);
    });
  },
);

test("any replay link is refused, or is a legal, finished game", { timeout }, () => {
  // With a right checksum, so that the bytes behind it are tried too.
  const seal = (code) =>
    nearBytes(fromCheckedText(code.slice(2))).map((bytes) => code.slice(0, 2) + toCheckedText(bytes));
  // In a game that was resigned, a changed shot or ship still leaves a finished game.
  const resigned = near(/^replay-/, (code) => {
    const game = decodeReplay(code).value;
    const { rules, first, moves } = game.match;
    return fc.noBias(fc.nat(moves.length - 2)).chain((count) => {
      const cut = [...moves.slice(0, count), { kind: "resign", seat: 0 }];
      return seal(encodeReplay({ ...game, match: replay(startMatch(rules, first), cut).value }));
    });
  });
  checkDeeply(mostly(mostly(resigned, near(/^replay-/, seal)), noise), 0.2, (code) => {
    const { ok, value, refusal } = decodeReplay(code);
    if (!ok) {
      expect(["damaged", "illegal", "newer"]).toContain(refusal);
      return refusal;
    }
    const { rules, first, moves, result } = value.match;
    expect(replay(startMatch(rules, first), moves).value.result).toEqual(result ?? "a result");
    expect(decodeReplay(encodeReplay(value)).value.match).toEqual(value.match);
    return "accepted";
  });
});

test("any challenge link is refused, or survives being written again", { timeout }, () => {
  const sealed = near(/^challenge-.*txt/, (code) =>
    nearBytes(fromLetters(code.slice(1)).slice(0, -4)).map(
      (bytes) => code[0] + toLetters([...bytes, ...checksum(bytes)]),
    ),
  );
  checkDeeply(mostly(sealed, noise), 0.2, (code) => {
    const { ok, value, refusal } = decodeChallenge(code);
    if (ok)
      expect(decodeChallenge(encodeChallenge(value)).value.reply?.recording).toEqual(value.reply?.recording);
    else expect(["damaged", "illegal", "newer"]).toContain(refusal);
    return ok ? "accepted" : refusal;
  });
});

test("any invite is refused, or is safe to put in a session description", { timeout }, () => {
  const sealed = near(/^invite-v3/, (code) => {
    const bytes = fromCheckedText(code.slice(7).replace(/z([012])/g, (_, which) => "z-_"[which]));
    return nearBytes(bytes).map((changed) => {
      const body = toCheckedText(changed).replace(/[z_-]/g, (letter) => `z${"z-_".indexOf(letter)}`);
      return code.slice(0, 4) + body.length + body;
    });
  });
  const misspelt = near(/^invite-/, (code) => edited([...code], noise).map((letters) => letters.join("")));
  checkDeeply(mostly(sealed, misspelt), 0.5, (text) => {
    const { ok, value, refusal } = readCode(text);
    if (!ok) {
      expect(["noCode", "damagedCode", "olderVersion", "otherVersion"]).toContain(refusal);
      return refusal;
    }
    const { user, password, fingerprint, candidates } = value.contact;
    expect([user, password, fingerprint, ...candidates.map(({ address }) => address)].join("")).toMatch(
      /^[\w+/.:-]+$/,
    );
    expect(readCode(writeCode(value)).value).toEqual(value);
    return "accepted";
  });
});

/** The same JSON, with one square or hash changed for another, so that it keeps its form. */
function withOtherValue(text) {
  const values = [...text.matchAll(/"(?:[A-L]\d+|[\da-f]{64})"/g)];
  if (values.length === 0) return fc.constant(text);
  return fc
    .tuple(fc.constantFrom(...values), fc.constantFrom(...ALL_SQUARES))
    .map(([{ 0: old, index }, square]) => {
      const other = old.length > 64 ? "0".repeat(64) : square;
      return `${text.slice(0, index)}"${other}"${text.slice(index + old.length)}`;
    });
}

/** A duel at any of its stages, with a near miss of the message that came next, or of any other. */
function duelAndMessage(text) {
  const save = decode(DUEL, text).value;
  const stages = save.transcript.map((_, length) =>
    resumeDuel({ ...save, transcript: save.transcript.slice(0, length) }),
  );
  const nearMessage = (move) => {
    const message = writeMessage({ type: "move", id: save.id, number: 0, move });
    return mostly(withOtherValue(message), editedJson(message));
  };
  const moves = save.transcript.map(([, move]) => JSON.parse(move));
  const others = [
    { kind: "resign" },
    { kind: "launch", launch: { weapon: "torpedo", edge: "left", line: 2 } },
    { kind: "launch", launch: { weapon: "sonar", square: "B2" } },
    { kind: "reveal", ships: save.ships, secret: save.secret },
  ];
  const inTurn = save.transcript.flatMap(([from], i) =>
    from === 1 ? fc.tuple(fc.constant(stages[i]), nearMessage(moves[i])) : [],
  );
  const anyTime = fc.tuple(fc.constantFrom(...stages), fc.oneof(...[...moves, ...others].map(nearMessage)));
  return fc.oneof(fc.oneof(...inTurn), anyTime);
}

test("any peer message leaves the shots already answered as they were", { timeout }, () => {
  checkDeeply(near(/^duel-/, duelAndMessage), 0.4, ([duel, text]) => {
    const move = readMessage(text)?.move;
    if (!move) return "damaged";
    const next = record(duel, 1, move);
    if (!next) return "illegal";
    const before = duel.match?.history ?? [];
    expect((next.match?.history ?? []).slice(0, before.length)).toEqual(before);
    expect(next.match?.charts[1] ?? []).toEqual(duel.match?.charts[1] ?? []);
    return "accepted";
  });
});

test("any patrol link is refused, or survives being written again", { timeout }, () => {
  const links = near(/^patrol-link-/, (text) => nearBytes(fromCheckedText(text.slice(2))));
  check(links, (bytes) => {
    const read = decodeRace(`1.${toCheckedText(bytes)}`);
    if (read.ok) expect(decodeRace(encodeRace(read.value))).toEqual(read);
    else expect(["illegal", "oversized"]).toContain(read.refusal);
  });
});
