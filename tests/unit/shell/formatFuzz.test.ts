import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { replay, startMatch } from "../../../src/engine";
import { MEDALS } from "../../../src/match/documents/medals";
import { MEMORY } from "../../../src/match/documents/memory";
import { RECORDS } from "../../../src/match/documents/records";
import { decodeReplay, encodeReplay } from "../../../src/match/documents/replayCode";
import { SAVE } from "../../../src/match/documents/save";
import { TABLE_GAME } from "../../../src/modes/adviser/document";
import { CAMPAIGN } from "../../../src/modes/campaign/document";
import { CHALLENGE } from "../../../src/modes/challenge/document";
import { decodeChallenge, encodeChallenge } from "../../../src/modes/challenge/link";
import { DUEL } from "../../../src/modes/friend/document";
import { readCode, writeCode } from "../../../src/modes/friend/inviteCode";
import { record, resumeDuel } from "../../../src/modes/friend/protocol/duel";
import { readMessage } from "../../../src/modes/friend/protocol/messages";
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
import { decodeBackup, encodeBackup } from "../../../src/shell/backup/file";
import { DOCUMENTS as TYPES } from "../../../src/storage/documents";
import { check, edited, editedJson, noise } from "../../support/fuzz";

// Every format, fed near misses of each of its frozen samples, as well as noise.
const timeout = 0;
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
};

test("every kind of frozen sample is fuzzed here, but for the puzzles that are never read", () => {
  const others = [
    "backup",
    "replay",
    "replay-arena",
    "replay-challenge",
    "challenge-reply",
    "invite",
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
  const sealed = near(/^replay-/, (code) =>
    edited(fromCheckedText(code.slice(2)), fc.nat(255)).map(
      (bytes) => code.slice(0, 2) + toCheckedText(bytes),
    ),
  );
  check(fc.oneof({ weight: 5, arbitrary: sealed }, { weight: 1, arbitrary: noise }), (code) => {
    const { ok, value, refusal } = decodeReplay(code);
    if (!ok) return void expect(["damaged", "illegal", "newer"]).toContain(refusal);
    const { rules, first, moves, result } = value.match;
    expect(replay(startMatch(rules, first), moves).value.result).toEqual(result ?? "a result");
    expect(decodeReplay(encodeReplay(value)).value.match).toEqual(value.match);
  });
});

test("any challenge link is refused, or survives being written again", { timeout }, () => {
  const sealed = near(/^challenge-.*txt/, (code) =>
    edited(fromLetters(code.slice(1)).slice(0, -4), fc.nat(255)).map(
      (bytes) => code[0] + toLetters([...bytes, ...checksum(bytes)]),
    ),
  );
  check(fc.oneof({ weight: 5, arbitrary: sealed }, { weight: 1, arbitrary: noise }), (code) => {
    const { ok, value, refusal } = decodeChallenge(code);
    if (ok)
      expect(decodeChallenge(encodeChallenge(value)).value.reply?.recording).toEqual(value.reply?.recording);
    else expect(["damaged", "illegal", "newer"]).toContain(refusal);
  });
});

test("any invite is refused, or is safe to put in a session description", { timeout }, () => {
  const sealed = near(/^invite-/, (code) => {
    const bytes = fromCheckedText(code.slice(7).replace(/z([012])/g, (_, which) => "z-_"[which]));
    return edited(bytes, fc.nat(255)).map((changed) => {
      const body = toCheckedText(changed).replace(/[z_-]/g, (letter) => `z${"z-_".indexOf(letter)}`);
      return code.slice(0, 4) + body.length + body;
    });
  });
  const misspelt = near(/^invite-/, (code) => edited([...code], noise).map((letters) => letters.join("")));
  check(fc.oneof(sealed, misspelt), (text) => {
    const { ok, value, refusal } = readCode(text);
    if (!ok) return void expect(["noCode", "damagedCode", "otherVersion"]).toContain(refusal);
    const { user, password, fingerprint, candidates } = value.contact;
    expect([user, password, fingerprint, ...candidates.map(({ address }) => address)].join("")).toMatch(
      /^[\w+/.:-]+$/,
    );
    expect(readCode(writeCode(value)).value).toEqual(value);
  });
});

/** A duel at any of its stages, with a near miss of a message that it might be sent. */
function duelAndMessage(text) {
  const save = decode(DUEL, text).value;
  const stages = save.transcript.map((_, length) =>
    resumeDuel({ ...save, transcript: save.transcript.slice(0, length) }),
  );
  const deeds = [
    ...save.transcript.map(([, deed]) => deed),
    '{"kind":"resign"}',
    '{"kind":"launch","launch":{"weapon":"torpedo","edge":"left","line":2}}',
    '{"kind":"launch","launch":{"weapon":"sonar","square":"B2"}}',
    JSON.stringify({ kind: "reveal", ships: save.ships, secret: save.secret }),
  ];
  const messages = deeds.map((deed) =>
    editedJson(`{"version":1,"type":"deed","id":"${save.id}","number":0,"deed":${deed}}`),
  );
  return fc.tuple(fc.constantFrom(...stages), fc.oneof(...messages));
}

test("any peer message leaves the shots already answered as they were", { timeout }, () => {
  check(near(/^duel-/, duelAndMessage), ([duel, text]) => {
    const deed = readMessage(text)?.deed;
    const next = (deed && record(duel, 1, deed)) ?? duel;
    const before = duel.match?.history ?? [];
    expect((next.match?.history ?? []).slice(0, before.length)).toEqual(before);
    expect(next.match?.charts[1] ?? []).toEqual(duel.match?.charts[1] ?? []);
  });
});
