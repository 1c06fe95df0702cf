import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CLASSIC, checkVariant, replay, startMatch } from "../../../src/engine";
import { checksum, fromCheckedText, toCheckedText } from "../../../src/formats/bytes";
import { decodeChallenge, encodeChallenge } from "../../../src/formats/challengeCode";
import { CAMPAIGN } from "../../../src/formats/documents/campaign";
import { CHALLENGE } from "../../../src/formats/documents/challenge";
import { DUEL } from "../../../src/formats/documents/duel";
import { decode, encode } from "../../../src/formats/documents/format";
import { MEDALS } from "../../../src/formats/documents/medals";
import { MEMORY } from "../../../src/formats/documents/memory";
import { RECORDS } from "../../../src/formats/documents/records";
import { SAVE } from "../../../src/formats/documents/save";
import { SETTINGS } from "../../../src/formats/documents/settings";
import { readCode, writeCode } from "../../../src/formats/inviteCode";
import { fromLetters, toLetters } from "../../../src/formats/packing";
import { decodeReplay, encodeReplay } from "../../../src/formats/replayCode";
import { parse, readAddress, readFragment, t } from "../../../src/messages";
import { record, resumeDuel } from "../../../src/net/protocol/duel";
import { readMessage } from "../../../src/net/protocol/messages";

// Every parser we wrote, fed near misses as well as noise. FUZZ_RUNS=100000 makes a long run of it.
const numRuns = Number(process.env.FUZZ_RUNS ?? 400);
const timeout = 0;

const sample = (name) => readFileSync(`tests/data/stored/${name}`, "utf8").trim();
const check = (arbitrary, holds) => fc.assert(fc.property(arbitrary, holds), { numRuns });
const noise = fc.string({ unit: "binary", maxLength: 40 });
const soup = (words, joints) =>
  fc
    .array(
      fc.tuple(
        fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...words) }, { weight: 1, arbitrary: noise }),
        fc.constantFrom(...joints),
      ),
      { maxLength: 6 },
    )
    .map((parts) => parts.flat().join(""));

/** A list with a few of its items replaced, dropped or added. */
const edited = (items, item) =>
  fc
    .array(fc.tuple(fc.nat(items.length), fc.nat(2), fc.array(item, { maxLength: 2 })), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) => edits.reduce((list, [at, cut, put]) => list.toSpliced(at, cut, ...put), items));

/** JSON with a few of its tokens changed, mostly to others of its own. */
function editedJson(text) {
  const tokens = text.match(/"(?:[^"\\]|\\.)*"|[\w.]+|\S/g);
  const values = [
    ...new Set(tokens.filter((token) => /\w/.test(token))),
    "null",
    "-1",
    "1e99",
    "[]",
    "{}",
    '"__proto__"',
  ];
  const swap = fc.tuple(fc.nat(tokens.length - 1), fc.constantFrom(...values));
  const swapped = fc
    .array(swap, { maxLength: 3 })
    .map((swaps) =>
      swaps.reduce((list, [at, value]) => (/\w/.test(list[at]) ? list.with(at, value) : list), tokens),
    );
  return fc.oneof(swapped, edited(tokens, noise)).map((list) => list.join(""));
}

test("any typed line gets a command or a reason", { timeout }, () => {
  const words = [
    ...t.commands.flatMap(([typed]) => typed.split(/\W+/)),
    "f",
    "10",
    "0",
    "j",
    "up",
    "initials",
    "salvo",
    "constructor",
    "В",
  ];
  check(soup(words, [" ", " ", "", "-", ","]), (line) => {
    const { ok, value, refusal } = parse(line);
    expect(ok ? value.type : refusal).toMatch(/^\w|^"/);
    for (const square of value?.squares ?? []) expect(square).toMatch(/^[A-J](10|[1-9])$/);
  });
});

test("any address gives only values that we know", { timeout }, () => {
  const words = [
    "play",
    "watch",
    "seed",
    "pace",
    "turn",
    "spacing",
    "variant",
    "quick",
    "board",
    "6x6",
    "fleet",
    "5",
    "land",
    "c3",
    "cadet",
    "two",
    "friend",
    "7",
    "1e9",
    "salvo",
    "%",
    "#replay",
    "#invite",
    "#challenge",
    "__proto__",
  ];
  check(soup(words, ["=", "&", ","]), (query) => {
    const { seed, settings } = readAddress(`?${query}`);
    expect(Number.isInteger(seed ?? 0)).toBe(true);
    expect(checkVariant({ ...CLASSIC, ...settings })).toBeUndefined();
    const { columns: _columns, rows: _rows, land: _land, fleet: _fleet, ...named } = settings;
    expect(Object.values(named).join()).toMatch(
      /^(,?(normal|fast|instant|one|again|salvo|touch|apart|round|first|sunk|hit))*$/,
    );
    expect([undefined, "review", "enterCode", "openChallenge"]).toContain(readFragment(query)?.type);
  });
});

test.each([
  ["game", SAVE],
  ["settings", SETTINGS],
  ["memory", MEMORY],
  ["records", RECORDS],
  ["duel", DUEL],
  ["campaign", CAMPAIGN],
  ["medals", MEDALS],
  ["challenge", CHALLENGE],
])("any stored %s is refused, or survives being written again", { timeout }, (name, format) => {
  check(editedJson(sample(`${name}-v1.json`)), (text) => {
    const read = decode(format, text);
    if (read.ok) expect(decode(format, encode(format, read.value)).value).toEqual(read.value);
    else expect(["damaged", "newer"]).toContain(read.refusal);
  });
});

test("any replay link is refused, or is a legal, finished game", { timeout }, () => {
  // With a right checksum, so that the bytes behind it are tried too.
  const sealed = edited(fromCheckedText(sample("replay-v1.txt").slice(2)), fc.nat(255)).map(
    (bytes) => `1.${toCheckedText(bytes)}`,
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
  const sealed = edited(fromLetters(sample("challenge-reply-v1.txt").slice(1)).slice(0, -4), fc.nat(255)).map(
    (bytes) => `1${toLetters([...bytes, ...checksum(bytes)])}`,
  );
  check(fc.oneof({ weight: 5, arbitrary: sealed }, { weight: 1, arbitrary: noise }), (code) => {
    const { ok, value, refusal } = decodeChallenge(code);
    if (ok)
      expect(decodeChallenge(encodeChallenge(value)).value.reply?.recording).toEqual(value.reply?.recording);
    else expect(["damaged", "illegal", "newer"]).toContain(refusal);
  });
});

test("any invite is refused, or is safe to put in a session description", { timeout }, () => {
  const code = sample("invite-v1.txt");
  const bytes = fromCheckedText(code.slice(7).replace(/z([012])/g, (_, which) => "z-_"[which]));
  const sealed = edited(bytes, fc.nat(255)).map((changed) => {
    const body = toCheckedText(changed).replace(/[z_-]/g, (letter) => `z${"z-_".indexOf(letter)}`);
    return `BSI1${body.length}${body}`;
  });
  check(
    fc.oneof(
      sealed,
      edited([...code], noise).map((letters) => letters.join("")),
    ),
    (text) => {
      const { ok, value, refusal } = readCode(text);
      if (!ok) return void expect(["noCode", "damagedCode", "otherVersion"]).toContain(refusal);
      const { user, password, fingerprint, candidates } = value.contact;
      expect([user, password, fingerprint, ...candidates.map(({ address }) => address)].join("")).toMatch(
        /^[\w+/.:-]+$/,
      );
      expect(readCode(writeCode(value)).value).toEqual(value);
    },
  );
});

test("any peer message leaves the shots already answered as they were", { timeout }, () => {
  const save = decode(DUEL, sample("duel-v1.json")).value;
  const stages = save.transcript.map((_, length) =>
    resumeDuel({ ...save, transcript: save.transcript.slice(0, length) }),
  );
  const deeds = [
    ...save.transcript.map(([, deed]) => deed),
    '{"kind":"resign"}',
    JSON.stringify({ kind: "reveal", ships: save.ships, secret: save.secret }),
  ];
  const messages = deeds.map((deed) =>
    editedJson(`{"version":1,"type":"deed","id":"${save.id}","number":0,"deed":${deed}}`),
  );
  check(fc.tuple(fc.constantFrom(...stages), fc.oneof(...messages)), ([duel, text]) => {
    const deed = readMessage(text)?.deed;
    const next = (deed && record(duel, 1, deed)) ?? duel;
    const before = duel.match?.history ?? [];
    expect((next.match?.history ?? []).slice(0, before.length)).toEqual(before);
    expect(next.match?.charts[1] ?? []).toEqual(duel.match?.charts[1] ?? []);
  });
});
